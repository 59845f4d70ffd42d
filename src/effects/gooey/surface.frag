// The renderer defines COUNT, JOIN_ALL, and the switches WAVES, SHAPED, TINTED, BENDS and MELTS.
uniform vec4 uBox[COUNT]; // centre, half sides
uniform vec4 uCorners[COUNT];
uniform vec4 uAxes[COUNT]; // undoes its turn and stretch
uniform vec4 uFill[COUNT]; // colour, and the widest gap that it bends towards
uniform vec2 uBow[COUNT];
uniform float uSoftness, waviness, gloss, rim, shadow;

in vec2 p;
out vec4 color;

#pragma core

// The merged shape so far: distance to its outline, that distance's gradient, and its colour squared.
float field, pull;
vec2 slope;
vec3 paint;

void join(bool isFirst, vec2 at, vec4 box, vec4 corners, vec4 axes, vec4 fill, vec2 bow, float stir) {
  vec2 local = at - box.xy;
  float radius = corners.x;
#if SHAPED
  local *= mat2(axes);
  vec2 side = local.x < 0. ? corners.xw : corners.yz;
  radius = local.y < 0. ? side.x : side.y;
#endif
#if BENDS
  vec2 across = clamp(local / box.zw, -1.3, 1.3);
  local -= bow * (across * across - .3).yx;
#endif
  vec2 q = abs(local) - box.zw + radius;
  float sunk = min(max(q.x, q.y) - 1., 0.);
  q = max(q - sunk, 0.);
  float span = length(q), d = span + sunk - radius;
  vec2 gradient = q / span * clamp(local * .5, -1., 1.);
#if BENDS
  gradient -= 2. * across / box.zw * (bow * gradient).yx;
#endif
#if SHAPED
  gradient = mat2(axes) * gradient;
#endif
  if (isFirst) {
    field = d;
    slope = gradient;
    paint = fill.rgb * fill.rgb;
    pull = fill.a;
    return;
  }

  // Only edges that face each other attract, so stacked or aligned children do not swell.
  float weaker = min(fill.a, pull), reach = weaker * sqrt(max(.53 - .5 * dot(gradient, slope), .03)) + .01;
  // A cubic blend keeps curvature continuous, so a neck has no shoulders.
  float close = max(1. - abs(field - d) / reach, 0.), lesser = close * close * .5;
  float own = d < field ? 1. - lesser : lesser;
  float merged = min(field, d) - lesser * close * reach / 3.;
  slope = mix(slope, gradient, own);
#if MELTS
  float near = smoothstep(uReach, 0., max(max(field, d), 0.));
  paint = melted(sqrt(paint), fill.rgb, field - d, stir);
  paint *= paint;
  merged -= near * near * (meltGravity * 4. * slope.y + meltWarp * .22 * sin(at.y * .07 + (at.x + uBox[0].x - box.x) * .04));
#elif TINTED
  paint = mix(paint, fill.rgb * fill.rgb, smoothstep(-1., 1., (field - d) / (weaker * .2 + .5)));
#endif
  pull = mix(pull, fill.a, own);
  field = merged;
}

void main() {
#if MELTS
  // The colours are stirred, and the outline is not.
  vec2 stirred = unstirred(p);
  JOIN_ALL(stirred)
  vec3 marbled = paint;
  JOIN_ALL(p)
  paint = marbled;
#else
  JOIN_ALL(p)
#endif
#if WAVES
  vec2 wave = p * mat2(.11, .07, -.06, .13);
  field += waviness * .3 * (sin(wave.x) + sin(wave.y));
  slope += waviness * .3 * (mat2(.11, .07, -.06, .13) * cos(wave));
#endif
  // The field flattens in a neck; dividing by its slope keeps the rim one pixel wide there.
  float steepness = max(length(slope), .2), d = field / steepness;
  vec4 surface = clamp(core(sqrt(paint), max(-d, 0.), slope / steepness, p), 0., 1.);
  float inside = mix(coverage(d), smoothstep(1., -1., d / (uSoftness + .5)), min(uSoftness, 1.));

  // The field a little higher up, guessed from its slope. Squaring keeps ears off sharp corners.
  float drop = slope.y * abs(slope.y);
  float thrown = smoothstep(14., -12., field - drop * 5.), contact = smoothstep(3., -3., field - drop);
  float shade = shadow * (thrown * thrown * mix(.2, .6, uDark) + contact * mix(.05, .2, uDark));
  color = dither(mix(vec4(0, 0, 0, min(shade, 1.)), vec4(surface.rgb, 1) * surface.a, inside), p);
}
