uniform vec4 uGuideRadii;
uniform vec3 uBand; // segments, px inside the guide outline, px outside it

out vec4 light;
out vec2 p, outward;
out float offset; // -1 to 1 across the band

void main() {
  vec4 at = outlineAt(float(gl_VertexID / 2) / uBand.x, uGuideRadii);
  outward = at.zw;
  light = LIGHT(at);
  offset = float(gl_VertexID & 1) * 2. - 1.;
  p = at.xy + outward * (offset < 0. ? -uBand.y : uBand.z);
  gl_Position = place(p);
}
