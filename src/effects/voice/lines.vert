// All the lines as one strip. Each has no width at its ends, so the joins between them cover nothing.
uniform vec4 uLines; // how many, points on each, the step between them, and 1 for columns
uniform float lineWidth, seeThrough;

out vec2 p;
out vec4 ink;
out vec2 across; // from the middle of the line, and half its width, in canvas pixels

// Screen x and depth.
vec2 along(float line, float share) {
  float depth = (uLines.x - .5 - line) * uLines.z;
  float run = share * 1.16 - .12;
  return mix(vec2(share * 2.08 - 1.04, depth), vec2((line - floor(uLines.x / 2.)) * uLines.z * nearness(run), run), uLines.w);
}

void main() {
  int points = int(uLines.y), line = gl_VertexID / 2 / points, index = gl_VertexID / 2 - line * points;
  float share = clamp(float(index - 1) / (uLines.y - 3.), 0., 1.);
  vec2 at = along(float(line), share), next = along(float(line), share + .004);
  vec4 light = under(at.x);
  vec2 point = surface(at.x, at.y, light.a);
  p = onHost(at.x, point.x);
  vec2 heading = normalize(onHost(next.x, surface(next.x, next.y, under(next.x).a).x) - p);

  float width = lineWidth * (.4 + .7 * nearness(at.y)) * uScale;
  across.y = max(width, 1.) * .5;
  across.x = index == 0 || index == points - 1 ? 0. : (across.y + .5) * (gl_VertexID % 2 == 0 ? -1. : 1.);
  ink = inkAt(at.x, at.y, light, point.y) * min(width, 1.) * max(inView(at.x, at.y, light.a, point.x), seeThrough);
  p += vec2(-heading.y, heading.x) * across.x / uScale;
  gl_Position = place(p);
}
