export const stockCore = /* glsl */ `
// Takes one dot of the state's form (xyz, and its radius in w) and returns it as it is seen.
vec4 core(vec4 point, mat3 view, float index, inout vec4 color) {
  vec3 position = view * point.xyz;
  // Depth alone models the form: near dots are large and solid, far ones small and dim.
  float near = smoothstep(-1., .85, position.z);
  color.a *= mix(.2, 1., near * near);
  return vec4(position, point.w * mix(.48, 1., near));
}
`;
