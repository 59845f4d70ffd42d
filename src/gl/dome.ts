import type { FloatImage } from './renderer';

const SWEEPS = 22;
const OVER_RELAXATION = 1.6;

/**
 * The sag of a membrane under even pressure (∇²u = -1, and 0 on the outline). Unlike a distance
 * field, it has no crease down the middle. A half-size solution is the first guess.
 */
function sag(cover: Float64Array, width: number, height: number): Float64Array {
  const u = new Float64Array(cover.length);
  if (Math.min(width, height) > 12) {
    const [halfWidth, halfHeight] = [(width + 1) >> 1, (height + 1) >> 1];
    const parent = (at: number) => ((at / width) >> 1) * halfWidth + ((at % width) >> 1);
    const half = new Float64Array(halfWidth * halfHeight);
    for (let at = 0; at < u.length; at++) half[parent(at)]! += cover[at]! ** 2 / 4;
    const guess = sag(half, halfWidth, halfHeight);
    for (let at = 0; at < u.length; at++) u[at] = guess[parent(at)]! * 4;
  }
  const inside: number[] = [];
  for (let at = 0; at < u.length; at++) {
    if (cover[at] && (at + 1) % width > 1 && at > width && at < u.length - width) inside.push(at);
    else u[at] = 0;
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let index = 0; index < inside.length; index++) {
      const at = inside[index]!;
      // A part-covered cell is pulled down just enough to put the outline between cell centres.
      const settled = (u[at - 1]! + u[at + 1]! + u[at - width]! + u[at + width]! + 1) / (3 + 1 / cover[at]!);
      u[at]! += (settled - u[at]!) * OVER_RELAXATION;
    }
  }
  return u;
}

/** In place. Each cell keeps this share of its neighbour, so the blur reaches the whole grid. */
function blur(cells: Float64Array, width: number, keep: number): void {
  const size = cells.length;
  for (const step of [1, width]) {
    const line = step === 1 ? width : size;
    for (let start = 0; start < size; start += line) {
      for (let at = start + step; at < start + line; at++)
        cells[at]! += (cells[at - step]! - cells[at]!) * keep;
      for (let at = start + line - step; at-- > start;) cells[at]! += (cells[at + step]! - cells[at]!) * keep;
    }
  }
}

/**
 * Inflates the alpha of a picture, which needs a clear margin, into a dome of height 2√sag.
 * A texel holds the slope of the sag (xy), the sag (z), which runs on below zero outside the
 * outline, and the shape blurred over about `haloReach` (w). Lengths are in the picture's pixels.
 */
export function inflate(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  smoothing: number,
  haloReach = 0,
): FloatImage {
  const size = width * height;
  const grid = () => new Float64Array(size);
  const [cover, weight, slopeX, slopeY, level] = [grid(), grid(), grid(), grid(), grid()];
  for (let at = 0; at < size; at++) cover[at] = data[at * 4 + 3]! / 255;
  const u = sag(cover, width, height);

  // Averaging tangent planes, not heights, smooths the pixel steps and carries the slope past the outline.
  for (let at = width; at < size - width; at++) {
    if (!u[at]) continue;
    const [dx, dy] = [(u[at + 1]! - u[at - 1]!) / 2, (u[at + width]! - u[at - width]!) / 2];
    const trust = cover[at - 1]! * cover[at + 1]! * cover[at - width]! * cover[at + width]! + 1e-6;
    weight[at] = trust;
    slopeX[at] = trust * dx;
    slopeY[at] = trust * dy;
    // The membrane is pinned half a cell outside the outline.
    level[at] =
      trust * (u[at]! - Math.sqrt(dx * dx + dy * dy) / 2 - dx * (at % width) - dy * ((at / width) | 0));
  }
  for (const cells of [weight, slopeX, slopeY, level]) blur(cells, width, smoothing);
  if (haloReach) for (let pass = 0; pass < 2; pass++) blur(cover, width, Math.exp(-8 / haloReach));

  // Tangent planes lie above a dome, on average by this much.
  const overshoot = smoothing / (1 - smoothing) ** 2;
  const floats = new Float32Array(size * 4);
  for (let at = 0; at < size; at++) {
    const total = weight[at] || Infinity;
    const dx = (floats[at * 4] = slopeX[at]! / total);
    const dy = (floats[at * 4 + 1] = slopeY[at]! / total);
    floats[at * 4 + 2] = level[at]! / total + dx * (at % width) + dy * ((at / width) | 0) - overshoot;
    floats[at * 4 + 3] = cover[at]!;
  }
  return { width, height, floats };
}

/** A canvas to draw a shape on and read back. */
export function stencil(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

export function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
