uniform vec4 uGuideRadii;
uniform vec3 uBand; // segments, px inside the guide outline, px outside it

out vec4 light;
out vec2 p, outward;

void main() {
  vec4 at = outlineAt(float(gl_VertexID / 2) / uBand.x, uGuideRadii);
  outward = at.zw;
  light = LIGHT;
  p = at.xy + outward * (gl_VertexID % 2 == 0 ? -uBand.y : uBand.z);
  gl_Position = place(p);
}
