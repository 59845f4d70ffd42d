// A puzzle cube blown up into a ball. Rows run through the six faces in turn.
Dot solving(vec4 cell) {
  float side = ceil(cell.w), face = floor((cell.x + .5) / side);
  vec2 tile = (vec2(cell.x - face * side, cell.y) + .5) / side * 2. - 1.;
  // A seam between the slices.
  tile = (tile + sign(tile) * step(1. / 3., abs(tile)) * .7 / side) / (1. + 1.05 / side);
  vec3 cube = vec3(tan(tile * TAU / 8.), face < 2.5 ? 1 : -1);
  float pair = mod(face + .5, 3.);
  cube = pair < 1. ? cube : pair < 2. ? cube.yzx : cube.zxy;

  // Three moves, then the same three undone, then a rest.
  float clock = fract(uCycle * 20.) * 7., moving = 0.;
  for (float move = 0.; move < 3.; move++) {
    float done = smoothstep(.1, .9, clock - move) - smoothstep(.1, .9, clock - 5. + move);
    float inSlice = step(.27, cube.y);
    // The slice lifts clear of the rest as it turns.
    float lift = inSlice * (1. - pow(abs(done * 2. - 1.), 4.));
    cube = (turnY(done * inSlice * TAU / 4.) * cube * vec3(1, 1. + .4 * lift, 1)).yzx;
    moving += lift;
  }
  float marked = step(1., pair) * step(pair, 2.);
  vec3 look = vec3(.76 + .3 * marked + .12 * moving, .6 + .7 * marked + .45 * moving, marked);
  return seen(normalize(cube) * (.98 + .04 * moving), look, turnX(.5) * turnY(-.6 + .3 * sin(beat(10.))), cell);
}
