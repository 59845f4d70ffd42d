// Signed distance to a centred box with these half sides and radii, negative inside.
float roundedBox(vec2 p, vec2 halfSize, vec4 radii) {
  // A radius may be longer than half a side, so the corners are not simply the quadrants.
  vec2 split = vec2(p.y < 0. ? radii.x - radii.y : radii.w - radii.z, p.x < 0. ? radii.x - radii.w : radii.y - radii.z);
  vec2 side = p.x * 2. < split.x ? radii.xw : radii.yz;
  float radius = p.y * 2. < split.y ? side.x : side.y;
  vec2 q = halfSize * -1. + radius + p * vec2(p.x * 2. < split.x ? -1 : 1, p.y * 2. < split.y ? -1 : 1);
  vec2 edge = abs(p) - halfSize;
  return min(q.x, q.y) > 0. ? length(q) - radius : max(edge.x, edge.y);
}

float hostDistance(vec2 p) {
  return roundedBox(p, uSize * .5, uRadii);
}
