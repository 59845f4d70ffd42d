uniform vec4 uPlate; // the baked shape: left, top, width, height
uniform vec4 uInk; // the part of it that has any metal, as shares: left, top, right, bottom

out vec2 p, uv;

// The renderer defines PLACE: four vertices cover the ink, or ten the margin round it.
vec2 overInk() {
  return mix(uInk.xy, uInk.zw, bvec2(gl_VertexID & 1, gl_VertexID & 2));
}

vec2 roundInk() {
  bvec2 corner = bvec2((gl_VertexID + 2) & 4, gl_VertexID & 4);
  return gl_VertexID % 2 == 0 ? vec2(corner) : mix(uInk.xy, uInk.zw, corner);
}

void main() {
  uv = PLACE();
  p = uPlate.xy + uPlate.zw * uv;
  gl_Position = place(p);
}
