uniform vec4 uSurface; // its centre and half sides
uniform vec3 uSpill; // its corner radius, the light on its edge, the light on its face

in vec4 light;
in vec2 p, within;
out vec4 color;

void main() {
  float d = roundedBox(p - uSurface.xy, uSurface.zw, vec4(uSpill.x));
  float fade = (1. - within.y) * (1. - within.x * within.x);
  // The floor has no edge to catch the light, so its pool fades in as well as out.
  float face = uSpill.z * fade * (uSpill.y > 0. ? 1. : smoothstep(0., .6, within.y));
  color = dither(light * fade * (coverage(d) * face + (coverage(d) - coverage(d + 1.)) * uSpill.y), p);
}
