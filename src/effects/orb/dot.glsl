uniform float uCycle, uRim, uDotRadius; // the last two in px
uniform vec2 uGrid[9]; // each state's rows and columns, whole except while they ease
uniform vec3 uInk, uAccent;
uniform vec3 uPointer; // where it is, and how much it pulls
uniform float gravityReach, gravityPull;

struct Dot {
  vec3 position;
  float radius;
  vec4 color;
};

float beat(float n) {
  return TAU * fract(uCycle * n);
}

mat3 turnX(float a) {
  return mat3(1, 0, 0, 0, cos(a), sin(a), 0, -sin(a), cos(a));
}

mat3 turnY(float a) {
  return mat3(cos(a), 0, -sin(a), 0, 1, 0, sin(a), 0, cos(a));
}

mat3 turnZ(float a) {
  return mat3(cos(a), sin(a), 0, -sin(a), cos(a), 0, 0, 0, 1);
}

#pragma core

vec3 onSphere(float longitude, float latitude) {
  return vec3(sin(longitude) * cos(latitude), sin(latitude), cos(longitude) * cos(latitude));
}

// `look` is radius, opacity and accent. `cell` is the dot's row and column, then the size of its grid.
Dot seen(vec3 position, vec3 look, mat3 view, vec4 cell) {
  vec4 color = vec4(mix(uInk, uAccent, clamp(look.z, 0., 1.)), look.y);
  vec4 point = core(vec4(position, look.x), view, (cell.x + cell.y / cell.w) / cell.z, color);
  return Dot(point.xyz, point.w, color);
}

vec2 onScreen(vec3 position) {
  vec2 p = position.xy * vec2(uRim, -uRim), toPointer = uPointer.xy - p;
  float away = length(toPointer);
  float pull = gravityPull * uPointer.z * (1. - smoothstep(0., gravityReach, away)) * (.75 + .25 * position.z);
  // A dot nears the pointer but never passes it.
  return p + toPointer * pull / (away + pull + .001);
}
