import { clamp } from '../params/math';

export type Triple = [number, number, number];

function transform(matrix: readonly number[], [x, y, z]: readonly number[]): Triple {
  return [0, 3, 6].map((row) => matrix[row]! * x! + matrix[row + 1]! * y! + matrix[row + 2]! * z!) as Triple;
}

/** sRGB, 0 to 1. */
export function hexToRgb(hex: string): Triple {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255) as Triple;
}

// The matrices are Oklab's definition. A plain 2.2 gamma undoes itself on the way back.
export function rgbToOklab(rgb: readonly number[]): Triple {
  const linear = rgb.map((channel) => channel ** 2.2);
  const cones = transform([0.4122, 0.5363, 0.0515, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63], linear);
  return transform(
    [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087],
    cones.map(Math.cbrt),
  );
}

export function oklabToRgb(lab: readonly number[]): Triple {
  const cones = transform([1, 0.3963, 0.2158, 1, -0.1056, -0.0639, 1, -0.0895, -1.2915], lab).map(
    (c) => c ** 3,
  );
  const linear = transform(
    [4.0767, -3.3077, 0.231, -1.2684, 2.6098, -0.3413, -0.0042, -0.7034, 1.7076],
    cones,
  );
  return linear.map((channel) => clamp(channel) ** (1 / 2.2)) as Triple;
}
