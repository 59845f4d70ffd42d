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
    field = d, slope = gradient, paint = fill.rgb * fill.rgb, pull = fill.a;
    return;
  }

  // Only edges that face each other attract, so stacked or aligned children do not swell.
  float weaker = min(fill.a, pull), reach = weaker * .5 * distance(gradient, slope) + .01;
  float own = clamp(.5 + .5 * (field - d) / reach, 0., 1.);
  float merged = mix(field, d, own) - reach * own * (1. - own);
  slope = mix(slope, gradient, own);
#if MELTS
  float near = smoothstep(uReach, 0., max(max(field, d), 0.));
  float apart = max(field, 0.) - max(d, 0.) + (field - d) * .05;
  float flow = (uBox[0].x - box.x) * .035;
  vec2 swirl = p * .06 + 1.1 * sin(p.yx * vec2(.085, .06) + vec2(flow, 1. - flow));
  float veins = sin(swirl.y * 2.6 + 1.6 * sin(swirl.x * 1.3 + flow));
  float fade = meltFade * near * (1. - .55 * meltMarbling) + .7;
  paint = mix(paint, fill.rgb * fill.rgb, smoothstep(-fade, fade, apart + veins * near * meltMarbling * uReach * .62));
  merged -= near * near * (meltGravity * 4. * slope.y + meltWarp * .22 * sin(swirl.x * 1.5 + swirl.y));
#elif TINTED
  paint = mix(paint, fill.rgb * fill.rgb, smoothstep(-1., 1., (field - d) / (weaker * .3 + .5)));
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

  float thrown = smoothstep(14., -12., field - slope.y * 5.), contact = smoothstep(3., -3., field - slope.y);
  float shade = shadow * (thrown * thrown * mix(.2, .6, uDark) + contact * mix(.05, .2, uDark));
  color = dither(mix(vec4(0, 0, 0, min(shade, 1.)), vec4(surface.rgb, 1) * surface.a, inside), p);
}
