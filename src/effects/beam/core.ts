export const stockCore = /* glsl */ `
// Colour (rgb) and amount (a) of the light at one point on the border.
vec4 core(float along, float envelope, float cycle) {
  // Waves of unrelated lengths cut the light into unequal patches.
  float a = TAU * along, t = TAU * cycle;
  float patches = sin(a * 3. + t * 2.) + .7 * sin(a * 7. - t * 3. + 1.) + .4 * sin(a * 11. + t);
  float amount = mix(.34, 1., smoothstep(-1.3, .7, patches));
  return vec4(palette(along * 2. + .05 * sin(a * 5. + t) - cycle), envelope * amount);
}
`;
