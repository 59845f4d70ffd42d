uniform vec4 uFlow; // the bands' direction, and how far the pointer has pushed them
uniform vec4 uLight; // towards the lamp, how near the pointer is, and the core's units to a px
uniform vec4 uFinish; // cycle, softness, dispersion, strength
uniform float distortion;

// Softness of this one point, beyond the finish's own.
float haze = 0.;

// A step from 0 to 1 over x from 0 to 1.
vec3 rise(vec3 x) {
  x = clamp(x, 0., 1.);
  return x * x * (3. - 2. * x);
}

// The room that the metal mirrors, which repeats at 1. A white band opens it, cut by a thin black one;
// a long ramp falls to slate; a window opens; a short ramp falls to black.
vec3 room(float band, float blur) {
  float t = fract(band), isPast = step(.62, t), isLate = step(.5, t), isEarly = step(t, .12);
  float fall = clamp(mix(t * 1.8 - .18, t * 3.6 - 2.52, isPast), 0., 1.);
  float ramp = 1. - fall * fall * (3. - 2. * fall) * mix(.9, 1., isPast);

  // Each hard step of that ramp is swapped for a soft one, which each channel sees a little to one side.
  // That fringes it with orange and blue.
  float sharpness = 1. / min(blur + haze + uFinish.y * uFinish.y * .3, .55);
  float fringe = uFinish.z * (.014 + min(blur, .07) * .9) * sharpness;
  vec3 aside = vec3(fringe, 0, -fringe), opening = aside + ((t - isLate) * sharpness + .5);
  vec3 light = rise(opening) + (ramp - 1. + isLate - .89 * (isPast + isEarly));
  light += .89 * rise(aside * .6 + ((t + isEarly - .62) * sharpness * .6 + .5));
  light -= .97 * (rise(opening - .04 * sharpness) - rise(opening - .068 * sharpness));
  // Bands finer than a pixel melt into their mean instead of sparkling.
  return mix(light, vec3(.58), clamp(blur * 2. - .25, 0., 1.));
}

vec3 mirror(float band, vec3 alloy) {
  vec3 light = room(band, BLUR(band));
  vec3 deep = alloy * alloy * .07, body = alloy * (.56 + .36 * alloy), bright = mix(alloy, vec3(1.06), .84);
  return mix(mix(deep, body, light), mix(body, bright, light), light);
}

#pragma core

// The core, for a point in px and a normal in the page's axes.
vec3 metal(vec2 p, vec3 normal) {
  mat2 turn = mat2(uFlow.x, -uFlow.y, uFlow.y, uFlow.x);
  return clamp(core(turn * p * uLight.w - uFlow.zw, vec3(turn * normal.xy, normal.z), uFinish.x), 0., 1.);
}

float brightness(vec3 color) {
  return dot(color, vec3(.3, .5, .2));
}

// A colour as light. A white page can only be tinted, so there it deepens.
vec4 glowOf(vec3 color) {
  vec3 hue = pow(color / max(max(color.r, color.g), max(color.b, .01)), vec3(1.8));
  return vec4(hue * mix(hue * .62, vec3(1), uDark), 1);
}

// The light that the edge at p gives off, premultiplied.
vec4 radiance(vec2 p, vec2 outward) {
  vec3 color = metal(p, vec3(outward * .55, .835));
  float amount = smoothstep(.3, .9, brightness(color));
  return glowOf(color) * min(amount * amount + uLight.z * .7 * pow(max(dot(outward, uLight.xy), 0.), 4.), 1.) * uFinish.w;
}
