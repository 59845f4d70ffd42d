uniform vec3 uGrid; // rows, columns, and the step between columns at the front
uniform float uDotRadius;

void main() {
  int columns = int(uGrid.y), row = gl_VertexID / columns;
  // Back to front.
  float depth = (ceil(uGrid.x) - .6 - float(row)) / uGrid.x, near = nearness(depth);
  float x = float(gl_VertexID - row * columns - columns / 2) * uGrid.z * near;
  vec4 light = under(x);
  vec2 point = surface(x, depth, light.a), p = onHost(x, point.x);
  float opacity = smoothstep(0., 4., -hostDistance(p) - uDotRadius) * mix(.2, 1., inView(x, depth, light.a, point.x));
  sprite(p, uDotRadius * near * (1. + .4 * min(point.y, 1.)), inkAt(x, depth, light, point.y) * opacity);
}
