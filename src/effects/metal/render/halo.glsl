uniform sampler2D uDome;
uniform vec4 uFill; // opacity, relief, glow, px to a cell of the dome

in vec2 p, uv;
in float haloPhase;
flat in vec4 haloColor;
out vec4 color;

// The light round a filled shape, from the blurred shape.
vec4 halo(float blurred) {
  return haloColor * (max(blurred - .02, 0.) * (.5 + abs(fract(haloPhase) - .5)));
}
