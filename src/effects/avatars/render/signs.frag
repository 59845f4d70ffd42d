uniform vec3 uDeep, uPale;

in vec3 mark;
out vec4 color;

void main() {
  // A Z is the same upside down, so half of it is enough.
  vec2 at = mark.xy * (mark.y < 0. ? 1. : -1.);
  float side = mark.z * .7;
  float bar = length(vec2(max(abs(at.x) - side, 0.), at.y + side));
  float slash = length(at - vec2(1, -1) * clamp((at.x - at.y) * .5, -side, side));
  float d = mix(length(at) - mark.z, min(bar, slash) - mark.z * .22, uMood.y / (uMood.x + uMood.y));
  color = vec4(mix(uDeep, uPale, uDark), 1) * inside(d) * min(mark.z, 1.);
}
