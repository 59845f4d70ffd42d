// The renderer defines COUNT, JOIN_ALL, and the switches WAVES, SHAPED, TINTED, BENDS and MELTS.
uniform vec4 uBox[COUNT]; // centre, half sides
uniform vec4 uCorners[COUNT];
uniform vec4 uAxes[COUNT]; // undoes its turn and stretch
uniform vec4 uFill[COUNT]; // colour, and the widest gap that it bends towards
uniform vec2 uBow[COUNT];
uniform float uSoftness, uReach, waviness, gloss, rim, shadow, meltFade, meltWarp, meltMarbling, meltGravity;

in vec2 p;
out vec4 color;

#pragma core

// The merged shape so far: distance to its outline, that distance's gradient, and its colour squared.
float field, pull;
vec2 slope;
vec3 paint;

void join(bool isFirst, vec4 box, vec4 corners, vec4 axes, vec4 fill, vec2 bow) {
  vec2 local = p - box.xy;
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
  float apart = max(field, 0.) - max(d, 0.) + (field - d) * .05;
  float flow = (uBox[0].x - box.x) * .035;
  // Two rounds of bending turn straight stripes into curls.
  vec2 swirl = p * .05 + .9 * sin(p.yx * .055 + vec2(flow, 1. - flow));
  swirl += .55 * sin(swirl.yx * 2.1 + flow);
  float veins = sin(swirl.x * 3.4 + swirl.y * 1.3) * .6 + sin(swirl.y * 1.7) * .4;
  float fade = meltFade * near * (1. - .3 * meltMarbling) + .7;
  float share = smoothstep(-fade, fade, apart + veins * near * near * meltMarbling * uReach * .8);
  // Two hues mix to grey unless their blend is given its chroma back.
  vec3 blend = mix(sqrt(paint), fill.rgb, share);
  blend = clamp(blend + (blend - dot(blend, vec3(.3, .5, .2))) * share * (1. - share) * 3.6, 0., 1.);
  paint = blend * blend;
  merged -= near * near * (meltGravity * 4. * slope.y + meltWarp * .22 * sin(p.y * .07 + p.x * .05 + flow));
#elif TINTED
  paint = mix(paint, fill.rgb * fill.rgb, smoothstep(-1., 1., (field - d) / (weaker * .2 + .5)));
#endif
  pull = mix(pull, fill.a, own);
  field = merged;
}

void main() {
  JOIN_ALL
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
