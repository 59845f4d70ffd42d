uniform float uScan, scanDim;

// Longitude and latitude. Shorter rings keep fewer of their columns, and `z` is 0 for those dropped.
vec3 globe(vec4 cell, float span) {
  float latitude = (.5 - (cell.x + .5) / cell.z) * span;
  float kept = max(floor(cell.w * cos(latitude) + .5), 3.), share = kept / cell.w, at = (cell.y + .371) * share;
  return vec3(floor(at) / kept * TAU, latitude, step(fract(at), share));
}

Dot searching(vec4 cell) {
  vec3 at = globe(cell, TAU / 2.);
  // Two opposite meridians, so that one is always in front. They hurry over the rim, where little shows.
  float behind = fract((uScan - .04 * sin((uScan - .04) * TAU * 2.) - (at.x + beat(6.)) / TAU) * 2.);
  float lit = smoothstep(0., .07, behind) * smoothstep(.5, .07, behind);
  vec3 look = vec3(.9 + .38 * lit * lit, mix(scanDim, 1.25, lit) * at.z, lit * 1.4);
  return seen(onSphere(at.x, at.y) * (.98 + .035 * lit), look, turnZ(-.2) * turnX(.36) * turnY(beat(6.)), cell);
}

Dot listening(vec4 cell) {
  vec3 at = globe(cell, 2.85);
  float wave = .75 * sin(at.y * 6.5 - beat(80.)) + .25 * sin(at.y * 3. - beat(43.) + 1.);
  float crest = smoothstep(-.5, .9, wave);
  vec3 position = onSphere(at.x, at.y) * (.97 + .036 * wave);
  vec3 look = vec3(.62 + .4 * crest, (.68 + .55 * crest) * at.z, crest * crest);
  return seen(position, look, turnX(.3) * turnY(beat(4.)), cell);
}
