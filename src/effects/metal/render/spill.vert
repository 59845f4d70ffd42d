// A strip of light on one surface nearby, lit from the part of the host that faces it.
uniform vec4 uStrip; // the middle of its near side, and the vector to one end
uniform vec2 uAway; // from its near side to its far side
uniform float uGain;

out vec4 light;
out vec2 p, within;

void main() {
  within = vec2(float(gl_VertexID / 2) / 4. - 1., gl_VertexID & 1);
  // Farther off, it takes the light of the whole side instead of one point.
  float from = within.x * (1. - within.y);
  vec2 outward = normalize(normalize(uAway) + normalize(uStrip.zw) * from * .5);
  light = radiance(clamp(uStrip.xy + uStrip.zw * from * .6, uSize * -.5, uSize * .5), outward);
  light = mix(light, glowOf(uPalette[0]) * uFinish.w, .25) * uGain;
  p = uStrip.xy + uStrip.zw * within.x + uAway * within.y;
  gl_Position = place(p);
}
