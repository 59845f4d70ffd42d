in vec4 ink;
in vec2 disc;
out vec4 color;

void main() {
  color = ink * clamp(disc.x + .5 - length(gl_PointCoord - .5) * disc.y, 0., 1.);
}
