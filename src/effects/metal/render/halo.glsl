uniform sampler2D uDome;
uniform vec4 uFill; // opacity, relief, glow, px to a cell of the dome

in vec2 p, uv;
out vec4 color;

// The light round a filled shape, from the blurred shape.
vec4 halo(float blurred) {
  vec3 alloy = uPalette[0];
  float swell = .5 + abs(fract(dot(p, uFlow.xy) * uLight.w * .37 - uFinish.x * 6.) - .5);
  return vec4(alloy * mix(alloy * .4, vec3(1), uDark), 1) * (max(blurred - .02, 0.) * uFill.z * swell);
}
