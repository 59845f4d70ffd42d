uniform vec3 uCard;
uniform vec2 uGap; // its width in canvas pixels, and its depth
uniform vec2 uFade; // px from the edge at which the light is gone, and whole
uniform float uOpacity;
uniform sampler2D uPicture;

in vec2 p, inCell;
PER_CELL in vec3 light;
#if REVEALS
uniform float uReadable;
PER_CELL in vec4 tint, stage;
#endif
out vec4 color;

void main() {
  // A pixel wider than the img, which would otherwise peep round the antialiased corners.
  float d = hostDistance(p), opacity = coverage(d - .9 / uScale) * uOpacity;
  float tile = 1. - uGap.y * step(min(inCell.x, inCell.y), uGap.x);
  vec3 shown = uCard + light * (tile * smoothstep(uFade.x, uFade.y, d));
#if REVEALS
  vec4 block = textureLod(uPicture, (floor((p / uSize + .5) * stage.zw) + .5) / stage.zw, 0.);
  shown = mix(shown, mix(tint.rgb, block.rgb + uCard * (1. - block.a), stage.y), tint.a * max(tile, tint.a * tint.a) * uReadable);
  // Without its colours, a cell simply opens onto the picture.
  opacity *= mix(1. - tint.a * .6, 1., uReadable) * stage.x;
#endif
  color = vec4(shown, 1) * opacity;
#if WASHES
  color = dither(color, p);
#endif
}
