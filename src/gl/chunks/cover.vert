out vec2 p;

void main() {
  p = uView.xy + uView.zw * 2. * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = place(p);
}
