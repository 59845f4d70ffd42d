uniform vec3 uPalette[6];

// Wraps at 1. Mixing squares keeps the blend of two hues from sagging into mud.
vec3 palette(float t) {
  t = fract(t) * 6.;
  t = floor(t) + smoothstep(0., 1., fract(t));
  // Weighing every stop is cheaper than indexing two.
  vec3 early = max(1. - abs(t - vec3(0, 1, 2)), 0.), late = max(1. - abs(t - vec3(3, 4, 5)), 0.);
  early.x += max(t - 5., 0.);
  mat3 first = mat3(uPalette[0], uPalette[1], uPalette[2]), last = mat3(uPalette[3], uPalette[4], uPalette[5]);
  return sqrt(matrixCompMult(first, first) * early + matrixCompMult(last, last) * late);
}
