// A strip of columns, each only as tall as its light. What varies only sideways is worked out here.
uniform float uColumns, uHalo, uTop, uIsCustom, uRidge, bend, distortion, bandAberration, glowSize;

out vec2 p;
out vec4 foot; // the light on the bottom edge
out vec4 ridge; // its height in px, how much it tilts, its opacity, and the white core
out float haze; // how high the bloom rises

// The height of the skyline, and the amount of light under it.
vec2 skyline(float x) {
  vec2 sum = vec2(0);
  for (int i = 0; i < 7; i++) {
    float q = (x - uLobes[i].x) / uLobes[i].y;
    sum += uLobes[i].zw * exp(-q * q * 2.6) * (uLobes[4].x - uLobes[2].x + .1) / uLobes[i].y * .42;
  }
  float q = (x - uLobes[3].x) / (uLobes[3].y * 1.35), t = uCycle * TAU;
  float ripple = (sin(q * 6.5 + t * 31.) + sin(q * 10. - t * 43.) * .4) * distortion * .1;
  return vec2(fitted((sum.x * .53 * (1. + ripple) + bend / 110. * uLevel * exp(-q * q)) * uUnit), sum.y);
}

void main() {
  p.x = (float(gl_VertexID / 2) / uColumns - .5) * (uSize.x + uHalo * 2.);
  float x = p.x / uSize.x * 2., top = 0.;
  vec2 here = skyline(x);
  float slope = skyline(x + 2. / uSize.x).x - here.x, fromCentre = (x - uLobes[3].x) / uLobes[3].y;
  ridge = vec4(here.x, inversesqrt(1. + slope * slope), smoothstep(.08, 1., here.y), exp(-fromCentre * fromCentre * 1.8));
  foot = core(vec2(x, .02));
  foot = vec4(clamp(foot.rgb, 0., 1.), 1) * clamp(foot.a, 0., 2.);
  haze = min((here.x * 1.5 + uUnit * .12) * glowSize + 1., uTop);

  for (int i = 0; i < 7; i++) {
    // The margin is for the distortion, and the width of a column.
    float q = max(abs(x - uLobes[i].x) - distortion * .11 - 1. / uColumns, 0.) / uLobes[i].y;
    top = max(top, uLobes[i].z * sqrt(max(.92 - q * q, 0.)));
  }
  top = max(max(top * uUnit, haze * .88), here.x + (6. + 2. * bandAberration) * uRidge / ridge.y);
  p.y = uSize.y * .5 + (gl_VertexID % 2 == 0 ? uHalo : -min(max(top, uIsCustom * uTop), uTop));
  gl_Position = place(p);
}
