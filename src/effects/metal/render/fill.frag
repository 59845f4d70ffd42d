uniform sampler2D uMask;
uniform vec2 uReading; // whether a label lies on top, and how fine the shape is

void main() {
  vec4 dome = textureLod(uDome, uv, 0.), mask = textureLod(uMask, uv, 0.);
  float steepness = length(dome.xy) + .01, sag = max(dome.z, 0.);
  vec3 normal = normalize(vec3(-dome.xy * uFill.y, sqrt(sag + .1 * steepness * steepness)));
  // Under a label, the bands blur and the blacks lift.
  float underLabel = uReading.x * smoothstep(.86, .995, normal.z);
  haze = underLabel * underLabel * .2;
  vec3 shine = metal(p, normal), alloy = uPalette[0];

  // A lamp that stays put keeps the form readable, whatever band is passing.
  float facing = dot(normal.xy, uLight.xy);
  vec3 satin = mix(alloy, vec3(1), .4 + .2 * uReading.x) * (.92 + .3 * facing);
  shine = mix(satin, shine, .1 + .9 * uFinish.w);
  shine *= 1. + min(facing, 0.) * .3 * (1.2 - alloy);
  shine += (1. - shine) * satin * (underLabel * .62);
  vec2 offLamp = normal.xy - uLight.xy * .6;
  float glint = max(1. - dot(offLamp, offLamp) * 6., 0.);
  shine += (1. - shine) * (glint * glint * glint * (.25 + .6 * uLight.z) * uFinish.w);

  // A hairline parts black from a dark page, and white from a light one.
  float depth = sag / steepness * uFill.w;
  float edge = max(min(1.33 - depth * .67, 1.), uReading.y * .8);
  vec3 onLight = shine * mix(vec3(.98), alloy * .5 + .02, max(edge * .9, .55 - normal.z));
  shine = mix(onLight, shine + (1. - shine) * satin * (.03 + edge * (.36 + .3 * uReading.y)), uDark);
  // What was darker in a logo is darker metal.
  vec4 body = vec4(min(shine, 1.) * (mask.a - mask.r * .5), mask.a);

  color = dither((body + halo(dome.w) * (1. - mask.a)) * uFill.x, p);
}
