float hash(vec2 p) {
  p = fract(p * vec2(.1731, .2377));
  p += dot(p, p.yx + 27.19);
  return fract(p.x * p.y * 3.7);
}

// Smooth, 0 to 1. It repeats every 64, so a phase that wraps there can scroll it without a seam.
float noise(vec2 p) {
  vec2 low = mod(floor(p), 64.), high = mod(low + 1., 64.), f = smoothstep(0., 1., fract(p));
  return mix(mix(hash(low), hash(vec2(high.x, low.y)), f.x), mix(hash(vec2(low.x, high.y)), hash(high), f.x), f.y);
}
