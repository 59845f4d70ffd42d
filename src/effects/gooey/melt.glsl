uniform vec4 uSeam[COUNT]; // its middle, and half of it as a vector
uniform float uStir[COUNT], uReach, meltFade, meltWarp, meltMarbling, meltGravity;

// Turns the liquid about a centre, most in the middle. That folds a seam, but can never tear it.
vec2 eddy(vec2 at, vec2 centre, float radius, float turn) {
  at -= centre;
  float within = max(1. - dot(at, at) / (radius * radius), 0.);
  turn *= within * within * within;
  return centre + at * cos(turn) + vec2(-at.y, at.x) * sin(turn);
}

// Where the liquid at a point came from: a whirl in the middle of each seam, between two that oppose it.
vec2 unstirred(vec2 at) {
  for (int index = 1; index < COUNT; index++) {
    vec4 seam = uSeam[index];
    float radius = min(uReach * .9, length(seam.zw) * 1.05), turn = uStir[index] * sqrt(meltMarbling);
    // Leaning the whirl along the seam draws its arms out, and keeps them off the content.
    vec2 along = normalize(seam.zw), across = vec2(along.y, -along.x);
    float lean = dot(at - seam.xy, across) * .3 * min(turn, 1.);
    at += (across * .7 - along) * lean * smoothstep(radius * 2., radius * .5, distance(at, seam.xy));
    at = eddy(at, seam.xy, radius, turn * (4. + 2.8 * meltMarbling));
    at = eddy(at, seam.xy + seam.zw * .55, radius * .6, turn * -1.8);
    at = eddy(at, seam.xy - seam.zw * .55, radius * .6, turn * -1.8);
  }
  return at;
}

// The blend of two colours, `apart` px from the line between them. They run only once stirred.
vec3 melted(vec3 from, vec3 to, float apart, float stir) {
  float fade = (meltFade * 1.1 + 7.) * min(sqrt(stir), 1.) + fwidth(apart) + .01;
  float share = smoothstep(-fade, fade, apart), middle = share * (1. - share) * 4.;
  // Two hues mix to grey unless their blend is given its chroma back.
  vec3 blend = sqrt(mix(from * from, to * to, share));
  return clamp(blend + (blend - dot(blend, vec3(.3, .5, .2))) * middle * .65, 0., 1.);
}
