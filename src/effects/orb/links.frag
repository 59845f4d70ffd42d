in vec4 ink;
in vec2 across;
out vec4 color;

void main() {
  color = ink * clamp(across.y + .5 - abs(across.x), 0., 1.);
}
