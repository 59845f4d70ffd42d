uniform vec4 uPlate; // the baked shape: left, top, width, height
uniform vec4 uInk; // the part of it that has any metal, as shares: left, top, right, bottom
uniform vec4 uFill;

out vec2 p, uv;
out float haloPhase;
flat out vec4 haloColor;

// The renderer defines PLACE: four vertices cover the ink, or ten the margin round it.
vec2 overInk() {
  return mix(uInk.xy, uInk.zw, bvec2(gl_VertexID & 1, gl_VertexID & 2));
}

vec2 roundInk() {
  bvec2 corner = bvec2((gl_VertexID + 2) & 4, gl_VertexID & 4);
  return gl_VertexID % 2 == 0 ? vec2(corner) : mix(uInk.xy, uInk.zw, corner);
}

void main() {
  uv = PLACE();
  p = uPlate.xy + uPlate.zw * uv;
  haloPhase = dot(p, uFlow.xy) * uLight.w * .37 - uFinish.x * 6.;
  haloColor = vec4(uPalette[0] * mix(uPalette[0] * .4, vec3(1), uDark), 1) * uFill.z;
  gl_Position = place(p);
}
