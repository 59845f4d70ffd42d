uniform float uScan, scanDim;

// Longitude and latitude. Shorter rings keep fewer of their columns, and `z` is 0 for those dropped.
vec3 globe(vec4 cell, float span) {
  float latitude = (.5 - (cell.x + .5) / cell.z) * span;
  float kept = max(floor(cell.w * cos(latitude) + .5), 3.), share = kept / cell.w, at = (cell.y + .5) * share;
  return vec3(floor(at) / kept * TAU, latitude, step(fract(at), share));
}

Dot searching(vec4 cell) {
  vec3 at = globe(cell, TAU / 2.);
  // Two opposite meridians, so that one is always in front.
  float behind = fract((uScan - (at.x + beat(6.)) / TAU) * 2.);
  float lit = smoothstep(0., .07, behind) * smoothstep(.42, .07, behind);
  vec3 look = vec3(.82 + .42 * lit * lit, mix(scanDim, 1.25, lit) * at.z, lit * 1.4);
  return seen(onSphere(at.x, at.y) * (.98 + .035 * lit), look, turnZ(-.2) * turnX(.36) * turnY(beat(6.)), cell);
}

Dot listening(vec4 cell) {
  vec3 at = globe(cell, 2.85);
  float wave = .7 * sin(at.y * 4.2 - beat(62.)) + .3 * sin(at.y * 7. - beat(97.) + 1.);
  float crest = smoothstep(-.5, .9, wave);
  vec3 position = onSphere(at.x, at.y) * vec2(.93 + .13 * wave, .97 + .03 * wave).xyx;
  vec3 look = vec3(.62 + .36 * crest, (.7 + .45 * crest) * at.z, crest * crest);
  return seen(position, look, turnX(.3) * turnY(beat(4.)), cell);
}
