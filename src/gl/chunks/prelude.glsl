precision highp float;
#define TAU 6.2831853

// Lengths are CSS px from the host's centre, with y down.
uniform vec4 uView; // the canvas: left, top, width, height
uniform vec4 uRadii; // clockwise from the top left
uniform vec2 uSize; // the host
uniform float uScale; // canvas pixels to a CSS px
uniform float uDark; // 1 on dark, 0 on light

vec4 place(vec2 p) {
  return vec4(((p - uView.xy) / uView.zw * 2. - 1.) * vec2(1, -1), 0, 1);
}

// How much of a pixel lies inside an edge that is d px away (negative inside).
float coverage(float d) {
  return clamp(.5 - d * uScale, 0., 1.);
}

// Breaks up banding in a premultiplied colour. It goes by p, since a tile's place in the atlas varies.
vec4 dither(vec4 color, vec2 p) {
  float noise = fract(dot(floor((p - uView.xy) * uScale), vec2(.7548777, .5698403))) - .5;
  color += noise / 255. * min(color.a * 255., 1.);
  return vec4(min(color.rgb, color.a), color.a);
}
