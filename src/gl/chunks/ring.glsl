// The point (xy) and outward normal (zw) at `along` (0 to 1, clockwise from the top left's end)
// on the host's box with these radii.
vec4 outlineAt(float along, vec4 radii) {
  vec4 arcs = radii.yzwx * TAU / 4.;
  vec4 sides = uSize.xyxy - radii - radii.yzwx;
  vec4 legs = sides + arcs;
  float s = fract(along) * dot(legs, vec4(1));
  vec4 ends = vec4(0, legs.x, legs.x + legs.y, legs.x + legs.y + legs.z);
  vec4 passed = step(ends, vec4(s));
  vec4 pick = passed - vec4(passed.yzw, 0);
  float radius = dot(pick, radii.yzwx);
  float past = s - dot(pick, ends + sides);
  vec2 up = vec2(pick.y - pick.w, pick.z - pick.x), ahead = vec2(-up.y, up.x);
  float turn = max(past, 0.) / max(radius, .001);
  vec2 normal = up * cos(turn) + ahead * sin(turn);
  return vec4((up + ahead) * (uSize * .5 - radius) + ahead * min(past, 0.) + normal * radius, normal);
}
