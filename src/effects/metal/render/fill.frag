uniform sampler2D uMask, uDome;
uniform vec4 uFill; // opacity, relief, glow, 1 where a label lies on top

in vec2 p, uv;
out vec4 color;

void main() {
  vec4 dome = texture(uDome, uv), mask = texture(uMask, uv);
  vec3 normal = normalize(vec3(-dome.xy * uFill.y, sqrt(max(dome.z, 0.) + .06 * dot(dome.xy, dome.xy) + .01)));
  // A badge is a plate with a rolled edge.
  normal = normalize(vec3(normal.xy * mix(1., 1.15 - normal.z * normal.z * .8, uFill.w), normal.z));
  vec3 shine = metal(p, normal), alloy = palette(.1);

  // A lamp and a rim that stay put keep the form readable, whatever band is passing.
  float facing = dot(normal.xy, uLight.xy), rim = 1. - normal.z;
  vec3 satin = mix(alloy, vec3(1), .4) * (.92 + .3 * facing);
  shine = mix(satin, shine, uFinish.w * .1 + uFinish.w * .9 * (1. - uFill.w * .72 * smoothstep(.2, .01, rim)));
  shine *= 1. + min(facing, 0.) * .16;
  float glint = max(dot(normal, normalize(vec3(uLight.xy, 1.25))), 0.);
  glint *= glint; glint *= glint; glint *= glint; glint *= glint; glint *= glint;
  shine += (1. - shine) * glint * (.25 + .6 * uLight.w) * uFinish.w;

  float edge = smoothstep(.35, .8, rim);
  shine = mix(shine * (.97 - .6 * edge * edge), max(shine, satin * (.08 + .4 * edge)), uDark);
  // What was darker in a logo is darker metal.
  vec4 body = vec4(min(shine, 1.) * (mask.a - mask.r * .6), mask.a);

  float halo = max(dome.w - .02, 0.) * uFill.z;
  vec4 glow = vec4(alloy * mix(alloy * .4, vec3(1.1), uDark), 1) * halo * (.75 + .25 * sin(dot(p, uFlow.xy) * 2.6 - uFinish.x * TAU * 6.));
  color = dither((body + glow * (1. - mask.a)) * uFill.x, p);
}
