in vec4 light, surface;
in vec2 p, within, edge;
out vec4 color;

void main() {
  vec2 q = abs(p - surface.xy) - surface.zw + edge.x;
  float d = length(max(q, 0.)) + min(max(q.x, q.y), 0.) - edge.x;
  float fade = (1. - within.y) * (1. - within.x * within.x), inside = coverage(d);
  // The floor has no edge to catch the light, so its pool fades in as well as out.
  float face = edge.y > 0. ? edge.y * .32 : .42 * smoothstep(0., .6, within.y);
  color = dither(light * fade * (inside * face * fade + (inside - coverage(d + 1.)) * edge.y), p);
}
