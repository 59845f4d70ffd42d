uniform float ghostOpacity, particles;

// A row is an orbit. Its first eight columns are the particles, and the rest trace its path.
Dot working(vec4 cell) {
  float row = cell.x, isParticle = step(cell.y, 7.5);
  float lead = uCycle * (34. + 5. * mod(row * 3., 5.)) + row * .382;
  float along = mix((cell.y - 8.) / (cell.w - 8.), lead + cell.y / particles, isParticle);
  float behind = fract((lead - along) * particles);
  float trail = smoothstep(0., .015, behind) * pow(1. - behind, 4.);
  // The orbits' axes are spread over a hemisphere, so that no two lie close.
  mat3 plane = turnY(row * 2.4) * turnX(acos((row + .5) / ceil(cell.z)));
  vec3 position = plane * onSphere(along * TAU, 0.) * (1. - .14 * fract(row * .618));
  vec3 path = vec3(.44 + .45 * trail, mix(ghostOpacity * .85, 1., trail), trail * 1.5);
  vec3 particle = vec3(1.35, clamp(particles - cell.y, 0., 1.), 1);
  Dot d = seen(position, mix(path, particle, isParticle), turnX(.4) * turnY(beat(4.)), cell);
  d.color.a = mix(d.color.a, sqrt(d.color.a), isParticle);
  return d;
}
