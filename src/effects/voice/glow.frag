uniform float uHalo, uTop, uRidge, strokeOpacity, innerOpacity, bloomOpacity, coreLight;
uniform float distortion, bandStrength, bandAberration;

in vec2 p;
in vec4 foot, ridge;
in float haze;
out vec4 color;

// Close to 1 - exp(-x), and much cheaper.
vec3 filled(vec3 x) {
  return 1. - 1. / (1. + x * (1. + x * .7));
}

void main() {
  float d = hostDistance(p), inside = coverage(d), height = max(uSize.y * .5 - p.y, 0.);
  vec2 at = vec2(p.x / uSize.x * 2., height / uUnit);
  at.x += distortion * .11 * min(at.y * 2., 1.) * sin(at.y * 7. + at.x * 9. - uCycle * TAU * 37.);
  vec4 light = core(at);
  light = vec4(clamp(light.rgb, 0., 1.), 1) * clamp(light.a, 0., 2.);

  // The light thins out above the ridge and pools just under it, which makes that read as its surface.
  float above = (height - ridge.x) * ridge.y / uRidge, line = ridge.z * bandStrength * inside;
  float isOver = smoothstep(-1.5, 1.5, above), risen = falloff(height / haze);
  float wash = innerOpacity * inside * (.3 + .5 * risen) * (1. - .45 * min(line, 1.) * isOver);
  float bloom = bloomOpacity * .26 * risen * falloff(max(d, 0.) / uHalo);
  float edge = strokeOpacity * 1.8 * (inside - coverage(d + 1.));
  float pooled = line * .16 * (1. - isOver) * falloff(abs(above) / 22.);
  vec4 sum = light * (wash + edge * .6) + foot * (bloom + edge * risen + pooled);
  float white = coreLight * ridge.w * foot.a * falloff(height / (ridge.x * .7 + 1.)) * inside;

  // Red above, blue below.
  vec3 split = above + vec3(-1.5, 0, 1.5) * bandAberration * (.7 + .3 * uDark);
  vec3 band = 1. / (1. + split * split * (1.5 - .7 * uDark));
  band *= band * line;
  float gain = uGain * smoothstep(0., 12., uTop - height);

  vec3 hue = sum.rgb / max(sum.a, 1e-4);
#ifdef DARK
  // Light adds up towards white.
  vec3 added = filled((sum.rgb * (.4 + 1.6 * hue) + white * 1.1 + (band + band.g * .6) * (.36 + .6 * hue)) * gain);
  color = vec4(added, max(added.r, max(added.g, added.b)));
#else
  // Nothing outshines a white page, so there it lies like ink.
  vec3 deep = hue * mix(hue / max(max(hue.r, hue.g), max(hue.b, .01)), vec3(1), .45);
  vec3 lines = filled(vec3(max(band.rb - band.g, 0.) * .6, band.g * 1.8) * gain);
  vec3 body = filled(vec3(white * .6 * (1. - min(edge, 1.)), sum.a * gain * 1.5, 0));
  color = vec4(mix(deep, vec3(1), body.x), 1) * body.y;
  color = mix(mix(mix(color, vec4(1, .3, .4, 1), lines.x), vec4(.2, .5, 1, 1), lines.y), vec4(deep, 1), lines.z);
#endif
  color = dither(color, p);
}
