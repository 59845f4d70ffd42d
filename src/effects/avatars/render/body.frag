uniform vec3 uSkin, uDeep, uPale, uInk;
uniform vec4 uShading; // shadow, highlight, rim, how hard the steps are
uniform vec4 uLamp; // its direction, gloss, 0 where flat
uniform float blush;

in vec2 at;
out vec4 color;

#pragma core

// A soft ramp, or in the crisp shading a hard step.
float tone(float soft, float value, float edge) {
  return mix(soft, clamp((value - edge) / (fwidth(value) * 1.2 + 1e-4) + .5, 0., 1.), uShading.w);
}

void main() {
  vec4 hit = trace(at);
  vec3 normal = normalize(vec3(-sagAt(hit.xy).xy, 2. * uTurn.z * hit.z + 1e-4));
  normal.xz = vec2(dot(normal.xz, uTurn.xy), max(normal.z * uTurn.x - normal.x * uTurn.y, 0.));

  // The back has no face.
  vec2 face = (hit.xy - uFace.xy - uGaze.xy) / uFace.z + step(hit.z, 0.) * 200.;
  vec4 paint = core(hit.xyz / 50., face / 50., uMood.w);
  vec2 marks = features(face, uLamp.xy) * clamp(paint.a, 0., 1.);

  // Light wraps far round the form, as it does through soft plastic.
  float lit = dot(normal, vec3(uLamp.xy * .66, .75)), away = -dot(normal.xy, uLamp.xy), rim = 1. - normal.z;
  float shade = tone(smoothstep(.95, -.45, lit), -lit, -.3) * (1. - uShading.w * .45);
  // The skin's own shadow colour would muddy any other paint.
  vec3 dimming = mix((uDeep + .03) / (uSkin + .03), vec3(.74, .62, .72), min(distance(paint.rgb, uSkin) * 2.5, 1.));
  vec3 body = paint.rgb * pow(dimming, vec3(shade * uShading.x));
  float sheen = smoothstep(.6, 1.05, lit);
  body = mix(body, uPale, min(sheen * sheen * .55 * uShading.y * (1. - uShading.w), 1.));
  float edge = rim * rim * (.3 + .9 * smoothstep(-.1, .9, away));
  body = mix(body, uPale, min(tone(edge * mix(.55, .9, uDark), edge, .55) * (1. - uShading.w * .4) * uShading.z, 1.));
  // A pale bot must not melt into a pale page.
  body *= 1. - rim * rim * .3 * min(body.r, min(body.g, body.b)) * (1. - uDark) * uLamp.w;
  body = mix(body, uInk, marks.x);

  // The highlight is a window, longer round the form than across it.
  vec2 off = vec2(-away - .63, dot(normal.xy, vec2(uLamp.y, -uLamp.x)) * .6);
  float glint = 1. - length(off) / .15;
  glint = tone(smoothstep(0., .5, glint) * .72 + smoothstep(-1.4, 1., glint) * .16, glint, .25) * (1. - uShading.w * .25);
  body = mix(body, vec3(1), max(min(glint * uShading.y * uLamp.z, 1.), marks.y * uLamp.w * .95));

  color = dither(vec4(clamp(body, 0., 1.), 1) * clamp(1. - hit.w / pixel(), 0., 1.), at * uSize.x * .01);
}
