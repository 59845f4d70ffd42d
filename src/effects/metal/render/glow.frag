uniform float uGlow;

in vec4 light;
in vec2 p;
in float offset;
out vec4 color;

void main() {
  float fade = max(1. - abs(offset), 0.);
  fade *= fade;
  color = dither(light * (uGlow * fade * (.5 + fade * fade)), p);
}
