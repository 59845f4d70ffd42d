uniform float uSquare;

in vec4 ink;
in vec2 disc;
out vec4 color;

void main() {
  vec2 q = abs(gl_PointCoord - .5) * disc.y;
  color = ink * clamp(disc.x + .5 - mix(length(q), max(q.x, q.y), uSquare), 0., 1.);
}
