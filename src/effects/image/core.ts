export const stockCore = /* glsl */ `
// Colour (rgb) and amount (a) of the loader's light at one cell.
vec4 core(vec2 at, vec2 cell, float cycle) {
  float drift = cycle * 64., turn = cycle * TAU;
  float broad = noise(at * 2.7 + vec2(drift, 9.)), other = noise(at * 3.3 + vec2(31., -drift));
  float twinkle = .5 + .5 * sin(turn * 48. + hash(cell) * 40.);

  // Organic: contour lines of a drifting landscape, lit in stretches.
  float contour = 1. - abs(sin(broad * 3.4 + other * 2.2 + at.x * 3. - at.y * 4. - turn * 24.));
  float stretch = .18 + smoothstep(.25, .85, noise(at * 3.6 + drift * vec2(-1, 1)));
  float organic = contour * contour * (contour * stretch * (.5 + .8 * twinkle) + .06) + twinkle * twinkle * .02;

  // Mechanic: clouds cut into terraces.
  float cloud = smoothstep(.3, .85, (broad + other) * .5) * 4. + hash(cell + 7.) * .8;
  float mechanic = (floor(cloud) + smoothstep(.6, 1., fract(cloud))) * .12 + twinkle * .03;

  float wave = .5 + .5 * sin(dot(at, vec2(4.4, 2.8)) + broad * .6 - turn * 56.);
  float sweep = wave * wave * (.42 + .24 * other) + .08 * broad;

  return vec4(palette(at.x * .36 + at.y * .2 + other * .14 + cycle * 4.), .03 + dot(uLoader, vec3(organic, mechanic, sweep)));
}
`;
