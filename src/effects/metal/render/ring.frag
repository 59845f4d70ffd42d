uniform vec2 uRing; // width, opacity

in vec4 light; // the alloy here
in vec2 p, outward;
out vec4 color;

void main() {
  float d = hostDistance(p);
  // A wire of round section, once it is wide enough to show one.
  float across = clamp(d / uRing.x * 2. + 1., -1., 1.) * smoothstep(1., 8., uRing.x * uScale);
  float tilt = .55 + .3 * across;
  vec3 shine = metal(p, vec3(outward * tilt, sqrt(1. - tilt * tilt)));
  vec3 tint = light.rgb / max(max(light.r, light.g), max(light.b, .01));
  float lit = brightness(shine), facing = dot(outward, uLight.xy);

  // On dark, the ramp is crushed to leave short highlights. On light, it is the shadows that draw the ring.
  vec3 vivid = max(mix(vec3(lit), shine, 1.8), 0.) * sqrt(tint);
  vec3 onLight = vivid * (.46 + .32 * lit) + .1, onDark = vivid * smoothstep(.36, .96, lit) + tint * .1 + .14;
  shine = mix(mix(tint * .2 + .6, tint * .07 + .12, uDark), mix(onLight, onDark, uDark), uFinish.w);
  shine += uLight.z * uFinish.w * .9 * pow(max(facing, 0.), 6.) * (uDark * 1.5 - .5);
  shine *= 1. + .35 * across * facing - .3 * across * across;
  color = vec4(clamp(shine, 0., 1.), 1) * (coverage(d) - coverage(d + uRing.x)) * uRing.y;
}
