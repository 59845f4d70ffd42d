export const stockCore = /* glsl */ `
// The paint (rgb) at one point on the body, before lighting, and how much of the face shows over it (a).
vec4 core(vec3 at, vec2 face, float cycle) {
  // A paler belly, and a blush on each cheek.
  vec3 paint = mix(uSkin, uPale, .3 * smoothstep(.1, 1., at.y));
  float cheek = smoothstep(.24, .04, length((vec2(abs(face.x), face.y) - vec2(.46, .2)) * vec2(1, 1.45)));
  return vec4(mix(paint, vec3(1, .42, .52), cheek * blush * .0045), 1);
}
`;
