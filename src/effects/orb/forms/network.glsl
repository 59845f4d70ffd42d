uniform float uSpread, signals;

// The nodes lie on a golden spiral, where neighbours are a Fibonacci number apart.
Dot node(float index, float count) {
  vec3 position = onSphere(index * 2.39996, asin(clamp(1. - (2. * index + 1.) / count, -1., 1.)));
  position += sin(vec3(beat(17.), beat(23.), beat(13.)) + index * vec3(1.7, 4.3, 2.9)) * .62 / sqrt(count);
  vec3 look = vec3(1. + .55 * fract(index * .755), 1.2, 0);
  return seen(normalize(position) * uSpread, look, turnX(.4) * turnY(beat(5.)), vec4(0, index, 1, count));
}

// The node that a signal left, the one that it is bound for, how far it has come, and its opacity.
vec4 hop(float signal, float count) {
  float clock = fract(uCycle * 5. + signal * .137) * 27., trip = floor(clock / 3.), leg = floor(clock) - trip * 3.;
  vec2 strides = count > 70. ? vec2(13, 8) : count > 20. ? vec2(8, 5) : vec2(3, 2);
  vec4 path = vec4(0, strides.y, strides.x + strides.y, strides.x + strides.y * 2.);
  path += floor(fract(signal * .618 + trip * .414) * max(count - path.w, 0.));
  vec2 ends = min(leg < .5 ? path.xy : leg < 1.5 ? path.yz : path.zw, ceil(count) - 1.);
  if (mod(signal + trip, 2.) > .5) ends = ceil(count) - 1. - ends;
  float fade = smoothstep(1.5, 1.25, abs(clock - trip * 3. - 1.5));
  return vec4(ends, smoothstep(0., 1., fract(clock)), fade * clamp(signals - signal, 0., 1.));
}

// The first twelve columns are the signals.
Dot connecting(vec4 cell) {
  float count = cell.w - 12.;
  vec4 route = cell.y < 11.5 ? hop(cell.y, count) : vec4(cell.yy - 12., 0, 1);
  Dot d = node(route.x, count), next = node(route.y, count);
  d.position = mix(d.position, next.position, route.z);
  if (cell.y < 11.5) {
    d.radius = mix(d.radius, next.radius, route.z) * .95;
    d.color = vec4(uAccent, sqrt(mix(d.color.a, next.color.a, route.z)) * route.w);
  }
  return d;
}
