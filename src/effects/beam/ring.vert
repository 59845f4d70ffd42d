// All that varies along the border is worked out here, leaving each pixel only the falloff across it.
uniform vec4 uType; // weights: travelling, line, inner pulse, outer pulse
uniform vec4 uRing; // first segment, segments in all, depth inside, depth outside
uniform vec4 uGuideRadii;
uniform vec2 uBeam; // where its head is, and which way it goes
uniform float uCycle, uLength, uReach, glowSx, glowBoost;

out vec4 light;
out vec4 haze; // the light blurred along the border, for what lies far from it
out vec4 shape; // glint, reach of the wash, px from the guide outline, px from the plume
out vec2 p;

#pragma core

float bell(float x) {
  return exp(-x * x);
}

float pulse(float along, float corner) {
  float a = TAU * along, t = TAU * uCycle;
  float swell = .5 + .3 * sin(a * 4. + t + 1.5 * sin(a - t * 2.)) + .2 * sin(a * 3. - t * 3. + 2.);
  float breath = .75 + .25 * sin(t * 8. + 1.6 * sin(a * 2. + t));
  float pool = smoothstep(.66 - .42 * glowSx, 1., swell);
  return (uType.z * (.14 + .85 * pool + .5 * corner * swell) + uType.w * pool * 1.4) * breath * glowBoost;
}

void main() {
  float along = fract((uRing.x + float(gl_VertexID / 2)) / uRing.y);
  vec4 at = outlineAt(along, uGuideRadii);
  float perimeter = 2. * (uSize.x + uSize.y) - dot(uGuideRadii, vec4(2. - TAU / 4.));

  // A short nose and a long tail.
  float behind = fract((uBeam.x - along) * uBeam.y) / uLength;
  float travelling = smoothstep(0., .16, behind) * smoothstep(1., .22, behind);
  float glint = bell((behind - .15) * uLength * perimeter / min(26., uLength * perimeter * .07));

  float pass = fract(uBeam.x);
  float fromPlume = at.x - (mix(pass, smoothstep(0., 1., pass), .6) - .5) * uSize.x * .92;
  float onBottom = smoothstep(.25, 1., at.w) * smoothstep(0., .18, pass) * smoothstep(1., .82, pass);
  float plume = bell(fromPlume / 20.) * onBottom;
  float line = .8 * bell(fromPlume / clamp(uSize.x * .24, 30., 130.)) * onBottom + .4 * plume;

  float corner = bell(length(abs(at.xy) - uSize * .5) / (min(uSize.x, uSize.y) * .55));
  float pulsing = 0., moving = uType.x * travelling + uType.y * line;
  haze = vec4(0);
  if (uType.z + uType.w > 0.) {
    pulsing = pulse(along, corner);
    for (float tap = -2.; tap < 3.; tap++) {
      float near = fract(along + tap * .022);
      haze += clamp(core(near, pulse(near, corner), uCycle), 0., 1.6) * (3. - abs(tap)) / 9.;
    }
  }
  light = clamp(core(along, moving + pulsing, uCycle), 0., 1.6);
  haze = mix(light, haze, uType.z + uType.w);
  float reach = dot(uType, vec4(.6 + .4 * travelling, .3 + .7 * bell(fromPlume / 34.), .5 + .5 * min(haze.a, 1.), .3));

  float offset = gl_VertexID % 2 == 0 ? -uRing.z : uRing.w;
  p = at.xy + at.zw * offset;
  shape = vec4(dot(uType, vec4(glint, plume, 0, .2 * pulsing * pulsing)), reach * uReach, offset, fromPlume);
  gl_Position = place(p);
}
