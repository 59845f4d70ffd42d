// A sheet seen in perspective. Depth runs from 0 at the bottom edge to 1 at the horizon.
uniform float uRelief, uTexture, uHorizon, surfaceCurve, tint;

float nearness(float depth) {
  return 1. / (1. + depth * 1.1);
}

// The light under screen position x, whose amount is how far the sheet rises there.
vec4 under(float x) {
  vec4 light = core(vec2(x, .03));
  return vec4(clamp(light.rgb, 0., 1.), clamp(light.a, 0., 3.));
}

// How high a point stands in px, and how much of that is the voice's doing, about 0 to 1.
vec2 surface(float x, float depth, float amount) {
  float near = nearness(depth), across = x / near * uSize.x / uUnit, t = uCycle * TAU;
  float fromCrest = (depth - .45 - .1 * sin(across * .5 + t * 7.)) * 3.3;
  float chop = sin(across * 1.3 + depth * 9. - t * 23.) * sin(depth * 12. - across * .7 + t * 17.);
  float rise = amount * exp(-fromCrest * fromCrest) * (1. + chop * uTexture * .55) * .8;
  float ground = (1. - near) * 1.91 * uHorizon * (1. - surfaceCurve * .42 * x * x);
  return vec2((ground + rise * uRelief + chop * uTexture * .025 * near) * uUnit, rise);
}

// 0 where the sheet in front of a point stands higher than it does.
float inView(float x, float depth, float amount, float height) {
  float front = -1e3;
  for (float i = 1.; i < 5.; i++) front = max(front, surface(x, depth - i * (i + 1.) * .02, amount).x);
  return smoothstep(-.008, .008, (height - front) / uUnit);
}

vec2 onHost(float x, float height) {
  return vec2(x * uSize.x, uSize.y - fitted(height) * 2.) * .5;
}

vec4 inkAt(float x, float depth, vec4 light, float rise) {
  vec3 plain = vec3(mix(.1, .96, uDark));
  vec3 hue = mix(light.rgb * mix(light.rgb, vec3(1), .75 + .25 * uDark), plain, smoothstep(.5, 1.5, rise) * .5 * uDark);
  float opacity = (.36 + .34 * min(light.a, 1.) + .7 * rise) * smoothstep(1.04, .55, depth) * smoothstep(1.25, .6, abs(x));
  return vec4(mix(plain, hue, tint * smoothstep(0., .08, light.a)), 1) * min(opacity * uGain, 1.);
}
