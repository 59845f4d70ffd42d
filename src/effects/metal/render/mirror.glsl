uniform vec4 uFlow; // the bands' direction over their size in px, and how far the pointer has pushed them
uniform vec3 uLight; // towards the lamp, and how near the pointer is
uniform vec4 uFinish; // cycle, softness, dispersion, strength
uniform float distortion;

// Softness of this one point, beyond the finish's own.
float haze = 0.;

// The room that the metal mirrors, which repeats at 1: a long ramp from white to black, cut by thin hard bands.
vec3 room(float band, float blur) {
  // Each channel sees it a little to one side, which fringes the steps with orange and blue.
  vec3 t = fract(band + vec3(1, 0, -1) * uFinish.z * (.014 + min(blur, .07) * .9) + .3) - .3;
  float sharpness = 1. / (blur + haze + uFinish.y * uFinish.y * .3);
  vec3 opens = smoothstep(-.5, .5, t * sharpness);
  vec3 gap = smoothstep(-.5, .5, (t - .04) * sharpness) - smoothstep(-.5, .5, (t - .068) * sharpness);
  // The ramp falls to slate, is cut by a window, and falls again to black before the next band opens.
  vec3 window = smoothstep(-.5, .5, (t - .62) * sharpness * .6);
  vec3 ramp = 1. - .9 * smoothstep(.1, .66, t) * (1. - window);
  vec3 light = mix(smoothstep(-.02, -.3, t), ramp, opens) - gap * .97;
  // Bands finer than a pixel melt into their mean instead of sparkling.
  return mix(light, vec3(.55), smoothstep(.1, .6, blur));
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
  return clamp(core(turn * p - uFlow.zw, vec3(turn * normal.xy / length(uFlow.xy), normal.z), uFinish.x), 0., 1.);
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
