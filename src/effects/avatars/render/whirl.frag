// Two streaks that orbit the bot. Each half is drawn apart, one behind the body and one in front.
uniform vec3 uDeep, uPale;
uniform vec2 uWhirl; // amount, and the half: -1 behind, 1 in front

in vec2 at;
out vec4 color;

void main() {
  vec2 orbit = (at + vec2(0, at.x * .16 - 14.)) / vec2(58, 16);
  float radius = length(orbit);
  float tail = fract(atan(orbit.x, orbit.y) / TAU * 2. - uMood.w * 36.);
  float d = abs(radius - 1.) * radius / length(orbit / vec2(58, 16));
  float girth = 2.4 * uWhirl.x * tail * tail * sqrt(min((1. - tail) * 30., 1.));
  vec3 tint = mix(mix(uDeep, uPale, smoothstep(-.2, .7, orbit.y)), mix(uPale, vec3(1), .5), uDark);
  color = vec4(tint, 1) * inside(d - girth) * min(girth, .9) * step(0., orbit.y * uWhirl.y);
}
