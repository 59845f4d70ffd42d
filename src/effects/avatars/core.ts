export const stockCore = /* glsl */ `
// The paint (rgb) at one point on the body, before lighting, and how much of the face shows over it (a).
vec4 core(vec3 at, vec2 face, float cycle) {
  float cheek = smoothstep(.2, .05, length((vec2(abs(face.x), face.y) - vec2(.45, .21)) * vec2(1, 1.5)));
  // A rosier pink on a red skin, and a paler one on a green, where rose would go grey.
  vec3 pink = mix(vec3(1, .7, .72), vec3(1, .42, .5), smoothstep(-.1, .25, uSkin.r - uSkin.g));
  return vec4(mix(uSkin, pink, min(cheek * blush * .0062, 1.)), 1);
}
`;
