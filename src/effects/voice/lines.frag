in vec2 p, across;
in vec4 ink;
out vec4 color;

void main() {
  color = ink * clamp(across.y + .5 - abs(across.x), 0., 1.) * coverage(hostDistance(p) + 1.);
}
