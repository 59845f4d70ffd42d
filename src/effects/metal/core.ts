export const stockCore = /* glsl */ `
// The colour that one point of the surface mirrors.
vec3 core(vec2 at, vec3 normal, float cycle) {
  float t = TAU * cycle;
  // Where the surface looks: its slope bends the bands and crowds them at the silhouette.
  vec2 look = at + normal.xy * (1.6 - .65 * normal.z);
  // Two slow swells make the bands split and merge.
  vec2 swell = sin(look.yx * vec2(1.5, 1.9) + at * 1.3 + t * vec2(5, -7));
  float ripple = sin(look.y * 1.3 + swell.x * 1.2 - t * 3.) + .55 * swell.y;
  float band = .37 * look.x + .12 * (1. - normal.z) + .32 * distortion * ripple;
  return mirror(band - cycle * 6., palette(.22 * look.y + .6 * band + cycle * 2.));
}
`;
