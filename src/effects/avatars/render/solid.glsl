// The body is where the dome's sag exceeds uTurn.z × z². It turns about its upright axis.
uniform sampler2D uCushion;
uniform vec4 uTurn; // cosine and sine of the turn, thinness, steps to a ray
uniform float uThickness;

vec3 sagAt(vec2 at) {
  return textureLod(uCushion, at / 116. + .5, 0.).xyz;
}

// The point in the body's axes that lies `near` towards the viewer from `at`.
vec3 turned(vec2 at, float near) {
  return vec3(at.x * uTurn.x - near * uTurn.y, at.y, at.x * uTurn.y + near * uTurn.x);
}

// The point that the viewer sees at `at`, and by how far the ray misses (below zero on a hit).
vec4 trace(vec2 at) {
  vec2 along = vec2(-uTurn.y, uTurn.x) + 1e-5;
  vec2 middle = -turned(at, 0.).xz / along, span = vec2(54, uThickness) / abs(along);
  float front = min(middle.x + span.x, middle.y + span.y), back = max(middle.x - span.x, middle.y - span.y);
  float reach = max(front - back, 0.) / uTurn.w * .5;
  float bend = .25 * along.x * along.x + uTurn.z * along.y * along.y;
  vec2 best = vec2(0, 99);
  // Along a ray the body is nearly a parabola, so a few long steps, each solved exactly, are enough.
  for (float index = 0.; index < uTurn.w; index++) {
    float near = front - reach * (2. * index + 1.);
    vec3 point = turned(at, near), sag = sagAt(point.xy);
    float value = sag.z - uTurn.z * point.z * point.z;
    float slope = sag.x * along.x - 2. * uTurn.z * point.z * along.y;
    float peak = clamp(slope / bend * .5, -reach, reach);
    float across = sag.x * uTurn.x - 2. * uTurn.z * (point.z + peak * along.y) * uTurn.y;
    float miss = (peak * (bend * peak - slope) - value) / (length(vec2(across, sag.y)) + .01);
    float entry = min((slope + sqrt(max(slope * slope + 4. * bend * value, 0.))) / bend * .5, reach);
    if (miss < best.y) best = vec2(near + (miss < 0. ? entry : peak), miss);
    if (miss < 0.) break;
  }
  return vec4(turned(at, best.x), best.y);
}
