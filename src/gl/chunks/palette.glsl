uniform vec3 uPalette[6];

// Wraps at 1. Mixing squares keeps the blend of two hues from sagging into mud.
vec3 palette(float t) {
  t = fract(t) * 6.;
  vec3 from = uPalette[int(t) % 6], to = uPalette[(int(t) + 1) % 6];
  return sqrt(mix(from * from, to * to, smoothstep(0., 1., fract(t))));
}
