uniform vec4 uShape; // weights: cycle, circle, triangle, square

// Walks a regular polygon at an even pace, from a corner.
vec2 polygon(float along, float sides, float start) {
  float edge = floor(along * sides);
  vec2 angles = (edge + vec2(0, 1)) / sides * TAU + start;
  return mix(vec2(sin(angles.x), cos(angles.x)), vec2(sin(angles.y), cos(angles.y)), along * sides - edge);
}

// Further rows are echoes inside the outline, which change shape a moment later.
Dot shaping(vec4 cell) {
  float along = cell.y / cell.w, clock = fract(uCycle * 22. - cell.x * .016) * 3.;
  vec3 reached = smoothstep(.5, 1., clock - vec3(0, 1, 2));
  vec3 shape = uShape.yzw + uShape.x * (vec3(1. + reached.z, reached.xy) - reached);
  float angle = along * TAU;
  // The square starts from its nearest dot to a corner, so that corners are always drawn.
  float fromCorner = fract(along + floor(cell.w / 8.) / cell.w);
  vec2 point = mat3x2(vec2(sin(angle), cos(angle)) * .96, polygon(along, 3., 0.) * 1.14 - vec2(0, .2),
    polygon(fromCorner, 4., -TAU / 8.) * 1.14) * shape;
  vec2 centre = vec2(0, -.2 * shape.y);
  float glint = pow(.5 + .5 * cos(along * TAU - beat(44.) + cell.x * .35), 4.);
  vec3 position = vec3(mix(point, centre, cell.x * .15) * uSpread, .8 - cell.x * .3);
  return seen(position, vec3((1.05 + .3 * glint) / (1. + cell.x * .22), .85 + .3 * glint, glint * 1.5), mat3(1), cell);
}
