uniform float uSpin, uTwists, wobble, bandWidth;

// Three strands twist round a ring, over and under. Further rows are fine threads beside them.
Dot weaving(vec4 cell) {
  float ply = floor((cell.x + .5) / 3.), isThread = min(ply, 1.);
  float around = (cell.y / cell.w + uCycle * 5.) * TAU;
  float twist = (cell.y / cell.w * uTwists + cell.x) * TAU / 3. - beat(26.) + isThread * (ply - 1.5) * .72;
  vec3 position = vec3(vec2(sin(around), cos(around)) * (.73 + .28 * cos(twist)), sin(twist) * .68 + .22);
  float near = smoothstep(-.2, 1., sin(twist));
  vec3 look = vec3((.8 + .3 * near) * (1. - .55 * isThread), 1.15 - .35 * isThread, near * near);
  return seen(position, look, mat3(1), cell);
}

Dot composing(vec4 cell) {
  float across = (cell.x + .5) / cell.z * 2. - 1., around = (cell.y / cell.w + uSpin) * TAU;
  float wave = .62 * sin(around * 3. - beat(42.) + across * .7) + .38 * sin(around * 2. + beat(27.) - across * .5);
  float width = bandWidth * .095 * (1. + .16 * wobble * sin(around * 2. - beat(31.)));
  float sheen = smoothstep(-.8, .9, cos(around * 3. - beat(42.) + across * 1.4));
  vec3 look = vec3((.68 + .2 * sheen) * (1. - .25 * across * across), .85 + .35 * sheen, sheen);
  mat3 view = turnZ(.16 * sin(beat(9.) + .3)) * turnX(-.56);
  Dot d = seen(onSphere(around, across * width + wave * wobble * .17), look, view, cell);
  d.color.a = pow(d.color.a, .8);
  return d;
}

Dot breathing(vec4 cell) {
  float across = (cell.x + .5) / cell.z, around = (cell.y / cell.w + uSpin * .5) * TAU;
  float breath = sin(beat(30.) - across * .7);
  float wave = .6 * sin(around * 3. + beat(23.) + across * .9) + .4 * sin(around * 5. - beat(31.));
  float rim = .94 + .05 * breath + .06 * wobble * wave;
  float reach = bandWidth * .075 * (1. + .16 * breath + .2 * wobble * wave);
  vec3 position = vec3(vec2(sin(around), cos(around)) * (rim - across * reach), .75 - across * .85);
  return seen(position, vec3(.88, 1.1, smoothstep(-.4, .7, wave)), mat3(1), cell);
}
