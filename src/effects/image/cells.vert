// Two triangles a cell. All that is the same across a cell is worked out here.
// The renderer defines REVEALS, WASHES and PER_CELL.
uniform vec2 uGrid;
uniform vec3 uLoader; // weights: organic, mechanic, sweep
uniform vec4 uOrder; // the reveal's direction (xy), and its weights: outward, scattered
uniform vec3 uCard;
uniform float uCycle, uReveal, strength;
uniform sampler2D uPicture;

out vec2 p;
out vec2 inCell; // canvas pixels from its top left
PER_CELL out vec3 light;
#if REVEALS
PER_CELL out vec4 tint; // its flat colour, and how far it has taken that
PER_CELL out vec4 stage; // opacity, share of finer blocks, blocks across the picture
#endif

#pragma core

// On whole canvas pixels, so that every gap is equally crisp.
vec2 cornerAt(vec2 cell) {
  return uView.xy + ceil(cell / uGrid * uSize * uScale) / uScale;
}

void main() {
  int index = gl_VertexID / 6, corner = gl_VertexID % 6, columns = int(uGrid.x);
  vec2 cell = vec2(index % columns, index / columns);
  vec2 node = cell + vec2(50 >> corner & 1, 44 >> corner & 1);
  p = cornerAt(node);
  inCell = (p - cornerAt(cell)) * uScale;
  gl_Position = place(p);

  // A cell is flat when read at its centre, and part of a smooth wash when read at its corners.
  vec2 uv = mix(cell + .5, node, uLoader.z) / uGrid;
  vec2 at = (uv - .5) * uSize / clamp(sqrt(uSize.x * uSize.y), 140., 480.);
  vec4 lit = clamp(core(at, cell, uCycle), 0., 1.2);
  float amount = 1. - exp(-lit.a * strength * .021);
  // Light burns towards white on a dark card. On a pale one it deepens instead.
  float pale = smoothstep(.35, .75, dot(uCard, vec3(.3, .59, .11)));
  // Dim colours are deepened too, or yellow would fade through olive.
  vec3 glow = mix(lit.rgb * mix(lit.rgb / max(max(lit.r, lit.g), lit.b + .01), vec3(1), amount), vec3(1), amount * amount * .4);
  vec3 hue = mix(glow, lit.rgb * mix(vec3(.8), lit.rgb, amount * .6 + .2) * (1. - .3 * min(min(lit.r, lit.g), lit.b)), pale);
  light = (hue - uCard) * min(amount * (1. + pale * .3), 1.);

#if REVEALS
  float patches = smoothstep(.1, .9, noise(at * mix(3.4, 1.6, uLoader.z) + 17.));
  float chance = mix(hash(cell + 3.), .3, uLoader.z);
  float order = dot(uOrder, vec4(uv - .5, length(uv - .5) * 1.41 - .5, patches - .5)) + .5;
  float arrival = clamp(order * .8 + patches * .06 + chance * .24 - .06, 0., 1.) * .4, since = uReveal - arrival;
  // Each cell then sharpens in its own time, and a few straggle well behind their neighbours.
  float whim = mix(hash(cell + 11.), .6, uLoader.z);
  float sharp = (uReveal - (whim > .96 ? .73 : arrival + .16 + whim * .17)) / .26;

  // Each tap averages four texels. Together they cover a cell, or in a wash the four cells round a corner.
  int side = 2 << WASHES;
  vec4 seen = vec4(0);
  for (int tap = 0; tap < side * side; tap++)
    seen += texture(uPicture, uv + vec2(ivec2(tap % side, tap / side) * 2 + 1 - side) * .25 / uGrid) / float(side * side);
  tint = vec4(seen.rgb + uCard * (1. - seen.a), smoothstep(0., .15, since));
  tint.rgb += (1. - tint.rgb) * .22 * smoothstep(.26, .06, since);
  float blocks = mix(sharp < .45 ? 2. : 4., 99., uLoader.z);
  stage = vec4(smoothstep(1., .55, sharp), smoothstep(0., .25, sharp) * (1. - .6 * uLoader.z), uGrid * blocks);
  // A flat cell that has cleared has no pixels left to shade.
  if (sharp >= 1. && uLoader.z == 0.) gl_Position = vec4(0, 0, 0, 1);
#endif
}
