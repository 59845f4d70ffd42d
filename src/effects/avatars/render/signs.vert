// Three signs over the bot's shoulder: dots while it works, and rising Zs while it sleeps.
out vec3 mark; // the point, and its radius

void main() {
  float index = float(gl_InstanceID), drift = fract(uMood.w * 3. + index / 3.);
  float hop = max(sin((uMood.w * 12. - index * .16) * TAU), 0.);
  vec2 dots = vec2(31. + index * 10., -50. - hop * 4.);
  vec2 snore = vec2(38. + drift * 22. + sin(drift * 7.) * 2., -32. - drift * 32.);
  float radius = uMood.x * 3.4 + uMood.y * (3.2 + drift * 3.4) * smoothstep(0., .15, drift) * smoothstep(1., .8, drift);
  mark = vec3((vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.) * 11., radius);
  gl_Position = stand(mix(dots, snore, uMood.y / (uMood.x + uMood.y)) + mark.xy);
}
