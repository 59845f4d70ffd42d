uniform vec4 uType;
uniform vec3 uLayers; // edge, wash, bloom
uniform vec2 uBloom; // reach of the halo and of the outer clouds
uniform float uCycle, uReach, spikes;

in vec4 light, haze, shape;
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

  vec4 diffuse = mix(light, haze, min(abs(d) / 14., 1.));

  float wash = fade(depth / shape.y) * (diffuse.a * .46 + glint * uType.y * .3);
  if (uType.y > 0.) {
    float ray = fade(1. - abs(sin(shape.w * .55) * sin(shape.w * .21 + uCycle * TAU * 9.)));
    wash += uType.y * spikes * (glint + light.a * .4) * ray * ray * .7 * fade(depth / (shape.y * .5 + uReach * .5));
  }
  wash *= inside * uLayers.y;

  float halo = fade(abs(d + .5) / uBloom.x) * (light.a * .2 + glint * .3);
  float cloud = fade(max(d, shape.z) / uBloom.y / (.6 + .4 * min(haze.a, 1.)));
  float bloom = (halo + uType.w * (1. - inside) * cloud * diffuse.a * .5) * uLayers.z;

  float edge = (inside - coverage(d + 1.)) * min((light.a * 1.2 + glint) * uLayers.x, 1.);
  float soft = 1. - exp(-(wash + bloom) * mix(.95, 1.15, uDark));

  // On dark the glint burns white. On light, where white is invisible, it deepens instead.
  vec3 hue = min(diffuse.rgb, 1.);
  vec3 hot = mix(hue * hue, vec3(1), uDark);
  vec4 glow = vec4(mix(hue, hot, min(glint, 1.) * .4 * fade(abs(d) / 16.)), 1) * soft;
  color = dither(mix(glow, vec4(mix(hue, hot, min(glint * .9 + light.a * .1, 1.)), 1), edge), p);
}
