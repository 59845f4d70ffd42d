uniform vec4 uPatch; // left, top, right, bottom

out vec2 p;

void main() {
  p = mix(uPatch.xy, uPatch.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
  gl_Position = place(p);
}
