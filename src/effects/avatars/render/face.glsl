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
  vec2 halfSize = mix(vec2(4.7, 7.4 * uEyes.y), vec2(6.2, line), shut);
  // Concentration lowers the lids, a little more towards the nose.
  float lid = (eye.x * sign(at.x) * -.16 - eye.y) - mix(10., 2.6, uMood.x * (1. - shut));
  float eyes = max(stroke(eye - vec2(0, shut * 1.5), halfSize, shut * shut * (uGaze.w * .11 - .015)), lid);

  float open = max(uMood.z, uMood.y * .45);
  vec2 lips = vec2(mix(6. - 2.2 * uMood.x, 2.4, uMood.y), line * .9 + open * 2.6) * uFace.w;
  float mouth = stroke(at - vec2(0, 12. + open), lips, -.1 * (1. - uMood.y) * (1. - uMood.x * .7));

  float sparkle = length(eye - lamp * vec2(2.2, 3.9 - 3.4 * uMood.x)) - 1.6;
  float ink = inside(eyes * uFace.z);
  return vec2(max(ink, inside(mouth * uFace.z) * uFace.w), ink * inside(sparkle * uFace.z) * smoothstep(.5, 0., shut) * smoothstep(3., 1.5, pixel()));
}
