// Signed distance to the host's rounded box, negative inside.
float hostDistance(vec2 p) {
  // A radius may be longer than half a side, so the corners are not simply the quadrants.
  vec2 split = mix(uRadii.wy - uRadii.z, uRadii.x - uRadii.yw, lessThan(p.yx, vec2(0)));
  bvec2 isBefore = lessThan(p * 2., split);
  vec2 side = mix(uRadii.yz, uRadii.xw, isBefore.xx);
  float radius = mix(side.y, side.x, isBefore.y);
  vec2 q = radius - uSize * .5 + mix(p, -p, isBefore), edge = abs(p) - uSize * .5;
  return mix(max(edge.x, edge.y), length(q) - radius, min(q.x, q.y) > 0.);
}
