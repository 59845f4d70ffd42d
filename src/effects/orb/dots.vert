uniform float uCount;
uniform vec2 uWeights[9]; // of each state, for the first dots to move and for the last

float lateness = 0., total, reach, radius;
vec3 position;
vec4 paint;

// Which cell of a grid this vertex stands for. Where there are more vertices than cells, the spare ones
// hide on a neighbour, so that in a morph dots divide and merge.
vec4 cellOf(vec2 grid, out float shown) {
  vec2 whole = ceil(grid);
  int cells = int(whole.x * whole.y), vertices = int(uCount), at = gl_VertexID * cells / vertices;
  float row = float(at / int(whole.y)), column = float(at) - row * whole.y;
  shown = float(gl_VertexID * cells - at * vertices < cells) * min(grid.x - row, 1.) * min(grid.y - column, 1.);
  return vec4(row, column, grid);
}

void add(Dot d, float shown, vec2 weights) {
  float weight = mix(weights.x, weights.y, lateness), opacity = clamp(d.color.a, 0., 1.) * shown;
  total += weight;
  position += d.position * weight;
  reach += length(d.position) * weight;
  radius += d.radius * weight;
  paint += vec4(d.color.rgb, 1) * opacity * weight;
}

void main() {
  float id = float(gl_VertexID);
  lateness = .6 * id / uCount + .4 * fract(id * .618034);
  total = reach = radius = 0.;
  position = vec3(0);
  paint = vec4(0);
  FORMS
  // A plain average would cut through the middle, and the orb would shrink on its way.
  position *= (reach + .35) / (length(position) + .35) / total;
  paint /= total;
  // Thin dark ink on a light page reads fainter than the reverse, so there it is laid on more thickly.
  paint *= 1. + .55 * (1. - uDark) * (1. - paint.a);
  sprite(onScreen(position), radius / total * uDotRadius, paint);
}
