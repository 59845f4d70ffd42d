uniform float uHalo, uTop, uRidge, strokeOpacity, innerOpacity, bloomOpacity, coreLight;
uniform float distortion, bandStrength, bandAberration;

in vec2 p;
in vec4 foot, ridge;
in float haze;
out vec4 color;

void main() {
  float d = hostDistance(p), inside = coverage(d), height = max(uSize.y * .5 - p.y, 0.);
  vec2 at = vec2(p.x / uSize.x * 2., height / uUnit);
  at.x += distortion * .11 * min(at.y * 2., 1.) * sin(at.y * 7. + at.x * 9. - uCycle * TAU * 37.);
  vec4 light = core(at);
  light = vec4(clamp(light.rgb, 0., 1.), 1) * clamp(light.a, 0., 2.);

  // The light thins out above the ridge, which makes that read as its surface.
  float above = (height - ridge.x) * ridge.y / uRidge;
  float held = 1. - .35 * min(bandStrength, 1.) * ridge.z * smoothstep(-4., 3., above);
  vec4 sum = light * (innerOpacity * .62 * held * inside);
  sum += foot * (bloomOpacity * mix(.3 * falloff(d / uHalo), .3, inside) * falloff(height / haze));
  sum += (light * .8 + foot * falloff(height / haze)) * (strokeOpacity * 1.5 * (inside - coverage(d + 1.)));
  float white = coreLight * ridge.w * foot.a * falloff(height / (ridge.x * .75 + 1.)) * inside;

  // Red above, blue below.
  vec3 split = above + vec3(-1.7, 0, 1.7) * bandAberration;
  vec3 band = max(1. / (1. + split * split) - .012, 0.) * (ridge.z * bandStrength * inside * .5);
  float gain = uGain * smoothstep(0., 12., uTop - height);

  // On dark, light adds up towards white. On light, where it cannot, it lies like ink instead.
  vec3 hue = sum.rgb / max(sum.a, 1e-4);
  vec3 added = 1. - exp(-(sum.a * hue * (.35 + .85 * hue) + white * .9 + band * (.65 + .5 * hue)) * gain);
  vec4 inked = vec4(mix(hue, vec3(1), 1. - exp(-white * .55)), 1) * (1. - exp(-sum.a * gain));
  float line = max(band.r, max(band.g, band.b));
  inked = mix(inked, vec4(mix(hue * hue, band / max(line, 1e-4), .4) * .85, 1), 1. - exp(-line * gain * 1.2));
  color = dither(mix(inked, vec4(added, max(added.r, max(added.g, added.b))), uDark), p);
}
