uniform vec4 uType;
uniform vec3 uLayers; // edge, wash, bloom
uniform vec2 uBloom; // reach of the halo and of the outer clouds
uniform float uCycle, uReach, spikes;

in vec4 light, shape;
in vec2 p;
out vec4 color;

// Falls from 1 to exactly 0 at x = 1, with a long soft foot.
float fade(float x) {
  x = max(1. - x, 0.);
  return x * x * x;
}

void main() {
  float d = hostDistance(p);
  float inside = coverage(d);
  // Deeper in, follow the rounder guide outline, so that a square corner leaves no crease.
  float depth = max(mix(-d, -shape.z, clamp(-d / uReach * 1.5, 0., 1.)), 0.);
  float glint = shape.x;

  float wash = fade(depth / shape.y) * (light.a * (.36 + .1 * uType.z) + glint * uType.y * .35);
  if (uType.y > 0.) {
    float ray = sin(shape.w * .62) * sin(shape.w * .23 + uCycle * TAU * 9.);
    wash += uType.y * spikes * light.a * light.a * .5 * fade(1. - abs(ray)) * fade(depth / uReach);
  }
  wash *= inside * uLayers.y;

  float halo = fade(abs(d + .5) / uBloom.x) * (light.a * .2 + glint * .3);
  float cloud = 1. - smoothstep(0., 1., max(d, shape.z) / uBloom.y);
  float bloom = (halo + uType.w * (1. - inside) * cloud * cloud * light.a * .24) * uLayers.z;

  float edge = (inside - coverage(d + 1.)) * min((light.a * 1.15 + glint) * uLayers.x, 1.);
  float soft = 1. - exp(-(wash + bloom) * mix(.95, 1.15, uDark));

  // On dark the glint burns white. On light, where white is invisible, it deepens instead.
  vec3 hue = min(light.rgb, 1.);
  vec3 hot = mix(hue * hue, vec3(1), uDark);
  vec4 glow = vec4(mix(hue, hot, min(glint, 1.) * .4 * fade(depth / uReach)), 1) * soft;
  color = dither(mix(glow, vec4(mix(hue, hot, min(glint * .9 + light.a * .1, 1.)), 1), edge), p);
}
