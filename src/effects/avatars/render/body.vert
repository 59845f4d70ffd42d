uniform vec2 uExtent;

out vec2 at;

void main() {
  at = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * uExtent;
  gl_Position = stand(at);
}
