uniform vec3 uPalette[6];

// Wraps at 1. Mixing squares keeps the blend of two hues from sagging into mud.
vec3 palette(float t) {
  // Just short of 6, since fract() can round up to 1.
  t = fract(t) * 5.9999;
  vec3 from = uPalette[int(t)], to = uPalette[t < 5. ? int(t) + 1 : 0];
  return sqrt(mix(from * from, to * to, smoothstep(0., 1., fract(t))));
}
