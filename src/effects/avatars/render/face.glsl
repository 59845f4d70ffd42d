uniform vec4 uGaze; // the face's shift, how shut the eyes are, and their curve (1 glad, -1 asleep)
uniform vec4 uFace; // its centre, its size, how much of a mouth it has
uniform vec2 uEyes; // their gap and height

// A capsule with these half sides, bent into an arch.
float stroke(vec2 at, vec2 halfSize, float arch) {
  at.y -= arch * (at.x * at.x - halfSize.x * halfSize.x * .35);
  float radius = min(halfSize.x, halfSize.y), steep = 2. * arch * at.x;
  at = abs(at) - halfSize + radius;
  return length(max(at, 0.) * vec2(1, inversesqrt(1. + steep * steep))) - radius;
}

// How much ink (x) and how much sparkle (y) there is at a point of the face.
vec2 features(vec2 at, vec2 lamp) {
  float shut = uGaze.z, line = max(1.55, pixel() * .6);
  vec2 eye = at - vec2(sign(at.x) * 13. * uEyes.x, 0);
  // At work the eyes are rounder and more intent.
  vec2 halfSize = mix(vec2(5, mix(7.4 * uEyes.y, 5.4, uMood.x)), vec2(6.2, line), shut);
  float eyes = stroke(eye - vec2(0, shut * 1.5), halfSize, shut * shut * (uGaze.w * .09 - .012));

  vec2 lips = at - vec2(0, 12);
  float smile = stroke(lips, vec2(6.4 - 2.2 * uMood.x, line * .9) * uFace.w, -.085);
  float grin = length(max(vec2(length(lips + vec2(0, 1.5)) - 5., -.5 - lips.y), 0.)) - 1.4;
  float snore = length(lips - vec2(0, 1)) - 2.3 - .5 * sin(uMood.w * TAU * 3.);
  float mouth = mix(mix(smile, grin, uMood.z), snore, uMood.y);

  float sparkle = length(eye - lamp * vec2(2.6, halfSize.y * .52)) - 1.7;
  float ink = inside(eyes * uFace.z);
  return vec2(max(ink, inside(mouth * uFace.z) * uFace.w), ink * inside(sparkle * uFace.z) * smoothstep(.5, 0., shut) * smoothstep(3., 1.5, pixel()));
}
