uniform vec3 uGrid; // rows, columns, and the step between columns at the front
uniform float uDotRadius;

out vec4 ink;
out vec2 disc; // its radius and the side of its sprite, in canvas pixels

void main() {
  int columns = int(uGrid.y), row = gl_VertexID / columns;
  // Back to front.
  float depth = (ceil(uGrid.x) - .6 - float(row)) / uGrid.x, near = nearness(depth);
  float x = float(gl_VertexID - row * columns - columns / 2) * uGrid.z * near;
  vec4 light = under(x);
  vec2 point = surface(x, depth, light.a), p = onHost(x, point.x);
  float pixels = uDotRadius * near * (1. + .4 * min(point.y, 1.)) * uScale;
  // Below a pixel a dot fades instead of shrinking, or it would twinkle as it moves.
  disc.x = max(pixels, .6);
  ink = inkAt(x, depth, light, point.y) * pixels / disc.x * smoothstep(0., 4., -hostDistance(p) - uDotRadius);
  gl_PointSize = disc.y = disc.x * 2. + 1.;
  gl_Position = ink.a > .004 ? place(p) : vec4(2, 2, 2, 1);
}
