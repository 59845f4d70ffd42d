export const stockCore = /* glsl */ `
// Takes one dot of the state's form and returns it as it is seen.
Dot core(Dot d, mat3 view) {
  d.position = view * d.position;
  // Depth alone models the form: near dots are large and solid, far ones small and dim.
  float near = smoothstep(-1., .9, d.position.z);
  d.radius *= mix(.45, 1., near);
  d.color.a *= mix(.16, 1., near * near);
  return d;
}
`;
