uniform float uSpin, turns, wobble, bandWidth;

// Three strands wind from pole to pole. Further rows are fine threads beside them.
Dot weaving(vec4 cell) {
  float strand = mod(cell.x + .5, 3.) - .5, ply = floor((cell.x + .5) / 3.), isThread = min(ply, 1.);
  float along = fract((cell.y + fract(uCycle * 90.)) / cell.w) * 2. - 1.;
  float latitude = asin(along * .985), taper = smoothstep(1., .82, abs(along));
  float swell = smoothstep(-.4, 1., sin(latitude * 2.6 - beat(44.) + strand * TAU / 3.));
  float longitude = latitude * turns + strand * TAU / 3. + isThread * (ply - 1.5) * (.3 + .1 * turns);
  vec3 look = vec3((.85 + .45 * swell) * (1. - .55 * isThread) * (.6 + .4 * taper), taper * 1.2, swell * swell);
  Dot d = seen(onSphere(longitude, latitude), look, turnZ(-.35) * turnX(.22) * turnY(-beat(18.)), cell);
  d.color.a = pow(d.color.a, .75) * (1. - .25 * isThread);
  return d;
}

Dot composing(vec4 cell) {
  float across = (cell.x + .5) / cell.z * 2. - 1., around = (cell.y / cell.w + uSpin) * TAU;
  float wave = .62 * sin(around * 3. - beat(42.) + across * .7) + .38 * sin(around * 2. + beat(27.) - across * .5);
  float width = bandWidth * .095 * (1. + .16 * wobble * sin(around * 2. - beat(31.)));
  float sheen = smoothstep(-.8, .9, cos(around * 3. - beat(42.) + across * 1.4));
  vec3 look = vec3((.62 + .2 * sheen) * (1. - .25 * across * across), .85 + .35 * sheen, sheen);
  mat3 view = turnZ(.3 + .1 * sin(beat(11.))) * turnX(-.42);
  return seen(onSphere(around, across * width + wave * wobble * .2), look, view, cell);
}

Dot breathing(vec4 cell) {
  float across = (cell.x + .5) / cell.z, around = (cell.y / cell.w + uSpin * .5) * TAU;
  float breath = sin(beat(30.) - across * .7);
  float wave = .6 * sin(around * 3. + beat(23.) + across * .9) + .4 * sin(around * 5. - beat(31.));
  float rim = .94 + .05 * breath + .045 * wobble * wave;
  float reach = bandWidth * .075 * (1. + .16 * breath + .2 * wobble * wave);
  vec3 position = vec3(vec2(sin(around), cos(around)) * (rim - across * reach), .75 - across * .85);
  return seen(position, vec3(.85, 1.1, smoothstep(-.4, .7, wave)), mat3(1), cell);
}
