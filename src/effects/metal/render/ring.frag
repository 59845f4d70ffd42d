uniform vec2 uRing; // width, opacity

in vec2 p, outward;
out vec4 color;

void main() {
  float d = hostDistance(p);
  // A wire of round section, once it is wide enough to show one.
  float across = clamp(d / uRing.x * 2. + 1., -1., 1.) * smoothstep(1., 8., uRing.x * uScale);
  float tilt = .55 + .3 * across;
  vec3 shine = metal(p, vec3(outward * tilt, sqrt(1. - tilt * tilt)));
  float lit = brightness(shine), facing = dot(outward, uLight.xy);

  // On dark, the ramp is crushed to leave short highlights. On light, it is the shadows that draw the ring.
  vec3 vivid = max(mix(vec3(lit), shine, 1.6), 0.);
  shine = mix(vivid * (.5 + .26 * lit) + .1, vivid * smoothstep(.3, .95, lit) * .92 + palette(0.) * .08 + .14, uDark);
  shine += uLight.w * .6 * pow(max(facing, 0.), 6.) * uDark;
  shine *= 1. + .35 * across * facing - .3 * across * across;
  color = vec4(min(shine, 1.), 1) * (coverage(d) - coverage(d + uRing.x)) * uRing.y;
}
