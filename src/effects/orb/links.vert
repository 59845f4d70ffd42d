// Six vertices a line: first the wake of each signal, then the links from each node to six neighbours.
uniform float uPresence, uLineScale, linkThreshold, lineWidth;

out vec4 ink;
out vec2 across; // from the middle of the line, and half its width, in canvas pixels

void main() {
  int line = gl_VertexID / 6 - 12, corner = gl_VertexID % 6;
  float end = float(0x16 >> corner & 1), side = float(0x34 >> corner & 1) * 2. - 1., count = uGrid[4].y - 12.;
  // 2, 3, 5, 8, 13 and 21.
  float first = float(line / 6), stride = floor(pow(1.618034, mod(float(line) + .5, 6.) + 2.5) / 2.236068 + .5);
  vec4 route = line < 0 ? hop(float(line + 12), count) : vec4(first, first + stride, 1, 1);
  Dot from = node(route.x, count), to = node(route.y, count);

  float gap = distance(from.position, to.position) / uSpread * sqrt(count / 30.);
  float linked = smoothstep(1.08, .8, gap / linkThreshold) * clamp(count - route.y, 0., 1.);
  float along = line < 0 ? route.z * mix(route.z * route.z, 1., end) : end;
  vec4 color = clamp(mix(from.color, to.color, along), 0., 1.);
  ink = line < 0 ? vec4(uAccent, 1) * sqrt(color.a) * route.w * end : vec4(color.rgb, 1) * color.a * linked * .4;

  float width = lineWidth * uLineScale * uScale * (line < 0 ? 1.6 : 1.);
  across.y = max(width, 1.) * .5;
  across.x = side * (across.y + .5);
  ink *= min(width, 1.) * uPresence;
  vec2 a = onScreen(from.position), b = onScreen(to.position), normal = normalize(b - a + 1e-4).yx * vec2(1, -1);
  gl_Position = line < 0 || linked > 0. ? place(mix(a, b, along) + normal * across.x / uScale) : vec4(2, 2, 2, 1);
}
