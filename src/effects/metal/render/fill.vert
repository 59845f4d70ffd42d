uniform vec4 uPlate; // the baked shape: left, top, width, height

out vec2 p, uv;

void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  p = uPlate.xy + uPlate.zw * uv;
  gl_Position = place(p);
}
