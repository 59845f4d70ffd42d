uniform vec4 uLobes[7];
uniform vec3 uColors[7];
uniform float uLevel, uCycle, uUnit, uGain;

#pragma core

// Flattens a height as it nears the host's top, which would otherwise cut it off.
float fitted(float height) {
  float share = height / uSize.y * 1.04;
  return height / sqrt(sqrt(1. + share * share * share * share));
}

// Falls from 1 to exactly 0 at x = 1, with a long soft foot.
float falloff(float x) {
  x = max(1. - x, 0.);
  return x * x * x;
}
