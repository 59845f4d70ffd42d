// Signed distance to a centred box with these half sides and radii, negative inside.
float roundedBox(vec2 p, vec2 halfSize, vec4 radii) {
  // A radius may be longer than half a side, so the corners are not simply the quadrants.
  vec2 split = mix(radii.wy - radii.z, radii.x - radii.yw, lessThan(p.yx, vec2(0)));
  bvec2 isBefore = lessThan(p * 2., split);
  vec2 side = mix(radii.yz, radii.xw, isBefore.xx);
  float radius = mix(side.y, side.x, isBefore.y);
  vec2 q = radius - halfSize + mix(p, -p, isBefore), edge = abs(p) - halfSize;
  return mix(max(edge.x, edge.y), length(q) - radius, min(q.x, q.y) > 0.);
}

float hostDistance(vec2 p) {
  return roundedBox(p, uSize * .5, uRadii);
}
