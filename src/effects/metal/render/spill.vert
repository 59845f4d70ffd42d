// A strip of light on one surface nearby, lit from the part of the host that faces it.
uniform vec4 uStrip; // the middle of its near side, and the vector to one end
uniform vec2 uAway; // from its near side to its far side

out vec4 light;
out vec2 p, within;

void main() {
  within = vec2(float(gl_VertexID / 2) / 8. - 1., gl_VertexID & 1);
  p = uStrip.xy + uStrip.zw * within.x;
  light = radiance(clamp(p, uSize * -.5, uSize * .5), normalize(normalize(uAway) + normalize(uStrip.zw) * within.x * .8));
  p += uAway * within.y;
  gl_Position = place(p);
}
