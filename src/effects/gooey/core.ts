export const stockCore = /* glsl */ `
// Colour (rgb) and opacity (a) of the liquid, depth px inside its outline.
vec4 core(vec3 fill, float depth, vec2 normal, vec2 p) {
  float up = dot(normal, vec2(-.3, -.95));
  // A white line cannot show on a pale fill, so there the rim darkens instead.
  float pale = smoothstep(.7, .95, dot(fill, vec3(.3, .59, .11)));

  // The shoulder catches light on top, falls into shade below, and glows where light leaves it.
  float shoulder = max(1. - depth / 15., 0.), top = max(up, 0.), under = max(-up, 0.);
  float glint = smoothstep(.5, .72, shoulder) * smoothstep(.9, .78, shoulder) * top * top * top * top;
  vec3 color = mix(fill, fill * fill * .75, gloss * shoulder * shoulder * (.6 - .45 * up));
  color = mix(color, vec3(1), gloss * (.16 * shoulder * top + gloss * glint * .75));
  color += fill * gloss * gloss * under * under * shoulder * (1. - shoulder) * 1.1;

  float line = coverage(depth - 1.) * rim;
  return vec4(mix(color, vec3(1. - pale), line * mix(.07 + .17 * top * top, .1 + .06 * under, pale)), 1);
}
`;
