uniform vec3 uGlow; // reach inside, reach outside, amount

in vec4 light;
in vec2 p;
out vec4 color;

void main() {
  float d = hostDistance(p) + .5;
  float fade = max(1. - max(-d / uGlow.x, d / uGlow.y), 0.);
  fade *= fade;
  color = dither(light * uGlow.z * fade * (.5 + fade * fade), p);
}
