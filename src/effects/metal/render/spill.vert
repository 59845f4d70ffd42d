// A strip of light on each surface nearby, lit from the part of the host that faces it.
// Three rows a surface: the middle of the strip's near side, and the vector to one end;
// the surface's centre and half sides; the strip's depth (xy), the corner radius and the light on the edge.
uniform vec4 uSurfaces[9];
uniform float uGain;

out vec4 light, surface;
out vec2 p, within, edge;

void main() {
  vec4 strip = uSurfaces[gl_InstanceID * 3], away = uSurfaces[gl_InstanceID * 3 + 2];
  surface = uSurfaces[gl_InstanceID * 3 + 1];
  edge = away.zw;
  within = vec2(float(gl_VertexID / 2) / 3. - 1., gl_VertexID & 1);
  // Farther off, it takes the light of the whole side instead of one point.
  float from = within.x * (1. - within.y);
  vec2 outward = normalize(normalize(away.xy) + normalize(strip.zw) * from * .5);
  light = radiance(clamp(strip.xy + strip.zw * from * .6, uSize * -.5, uSize * .5), outward);
  light = mix(light, glowOf(uPalette[0]) * uFinish.w, .25) * uGain;
  p = strip.xy + strip.zw * within.x + away.xy * within.y;
  gl_Position = place(p);
}
