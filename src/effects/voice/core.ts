export const stockCore = /* glsl */ `
// One soft half ellipse of colour. Its shape is its centre, half width, height and amount.
vec4 lobe(vec2 at, vec4 shape, vec3 color) {
  vec2 q = (at - vec2(shape.x, 0)) / shape.yz;
  float fall = max(1. - dot(q, q), 0.);
  float amount = fall * fall * shape.w;
  // Adding squares keeps each lobe's hue apart from its neighbours'.
  return vec4(color * color, 1) * (amount * amount);
}

// Colour (rgb) and amount (a) of the light at a point: x is -1 to 1 across, y is 0 on the bottom edge.
vec4 core(vec2 at) {
  vec4 sum = lobe(at, uLobes[0], uColors[0]) + lobe(at, uLobes[1], uColors[1])
    + lobe(at, uLobes[2], uColors[2]) + lobe(at, uLobes[3], uColors[3])
    + lobe(at, uLobes[4], uColors[4]) + lobe(at, uLobes[5], uColors[5])
    + lobe(at, uLobes[6], uColors[6]);
  return sqrt(vec4(sum.rgb / max(sum.a, 1e-12), sum.a));
}
`;
