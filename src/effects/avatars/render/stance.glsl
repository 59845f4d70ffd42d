// A bot's own units are those of its outline, from the centre: its box runs from -50 to 50.
uniform vec4 uStance; // width and height as factors, lean, rise
uniform vec4 uMood; // working, asleep, joy, and a cycle of 12 s

// It squashes from its feet, and leans about its middle.
vec4 stand(vec2 at) {
  at *= uStance.xy;
  at = mat2(cos(uStance.z), sin(uStance.z), -sin(uStance.z), cos(uStance.z)) * at;
  return place((at + vec2(0, 45. * (1. - uStance.y) - uStance.w)) * uSize.x * .01);
}

// One canvas pixel, in the bot's units.
float pixel() {
  return 100. / (uSize.x * uScale);
}

float inside(float d) {
  return clamp(.5 - d / pixel(), 0., 1.);
}
