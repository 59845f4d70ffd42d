uniform vec4 uLobes[7];
uniform vec3 uColors[7];
uniform float uLevel, uCycle, uUnit, uGain, uGathered;

#pragma core

// Falls from 1 to exactly 0 at x = 1, with a long soft foot.
float falloff(float x) {
  x = max(1. - x, 0.);
  return x * x * x;
}
