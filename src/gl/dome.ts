import type { FloatImage } from './texture';

const SWEEPS = 20;
const OVER_RELAXATION = 1.68;

/** Settles each free cell in turn towards its neighbours. */
function relax(u: Float64Array, width: number, free: Int32Array, pull: Float64Array): void {
  for (let index = 0; index < free.length; index++) {
    const at = free[index]!;
    const around = u[at - 1]! + u[at + 1]! + u[at - width]! + u[at + width]!;
    u[at] = (around + 1) * pull[at]! + u[at]! * (1 - OVER_RELAXATION);
  }
}

/**
 * The sag of a membrane under even pressure (∇²u = -1, and 0 on the outline). Unlike a distance
 * field, it has no crease down the middle. A half-size solution is the first guess.
 */
function sag(cover: Float64Array, width: number, height: number, sweeps = SWEEPS): Float64Array {
  const [u, pull] = [new Float64Array(cover.length), new Float64Array(cover.length)];
  const [halfWidth, halfHeight] = [(width + 1) >> 1, (height + 1) >> 1];
  const half = new Float64Array(halfWidth * halfHeight);
  const [free, parents] = [new Int32Array(cover.length), new Int32Array(cover.length)];
  let count = 0;
  // In chequerboard order, no cell waits for the one before it.
  for (let row = 0; row < 2 * (height - 2); row++) {
    const y = 1 + (row % (height - 2));
    for (let x = 1 + ((y + +(row >= height - 2)) & 1); x < width - 1; x += 2) {
      const at = y * width + x;
      const share = cover[at]!;
      if (!share) continue;
      // A part-covered cell is held down just enough to put the outline between cell centres.
      pull[at] = OVER_RELAXATION / (3 + 1 / share);
      half[(parents[count] = (y >> 1) * halfWidth + (x >> 1))]! += (share * share) / 4;
      free[count++] = at;
    }
  }
  const guess = count > 64 ? sag(half, halfWidth, halfHeight, sweeps * 2) : half;
  for (let index = 0; index < count; index++) u[free[index]!] = guess[parents[index]!]! * 4;
  for (let sweep = 0; sweep < sweeps; sweep++) relax(u, width, free.subarray(0, count), pull);
  return u;
}

/** Lets each value keep a share of the one `step` before it, and then of the one after. */
function smear(cells: Float64Array, step: number, keep: number): void {
  for (let at = step; at < cells.length; at++) cells[at]! += (cells[at - step]! - cells[at]!) * keep;
  for (let at = cells.length - step; at--;) cells[at]! += (cells[at + step]! - cells[at]!) * keep;
}

/** In place. Its tail never ends, so it reaches the whole grid. */
function blur(cells: Float64Array, width: number, channels: number, keep: number): void {
  const line = width * channels;
  for (let start = 0; start < cells.length; start += line)
    smear(cells.subarray(start, start + line), channels, keep);
  smear(cells, line, keep);
}

/** Each cell's tangent plane as slope x, slope y and level, times a weight, and that weight. */
function tangents(u: Float64Array, cover: Float64Array, width: number): Float64Array {
  const planes = new Float64Array(u.length * 4);
  for (let at = width; at < u.length - width; at++) {
    if (!u[at]) continue;
    const dx = (u[at + 1]! - u[at - 1]!) / 2;
    const dy = (u[at + width]! - u[at - width]!) / 2;
    const weight = cover[at - 1]! * cover[at + 1]! * cover[at - width]! * cover[at + width]! + 1e-6;
    // The membrane is pinned half a cell outside the outline.
    const height = u[at]! - Math.sqrt(dx * dx + dy * dy) / 2;
    planes[at * 4] = weight * dx;
    planes[at * 4 + 1] = weight * dy;
    planes[at * 4 + 2] = weight * (height - dx * (at % width) - dy * ((at / width) | 0));
    planes[at * 4 + 3] = weight;
  }
  return planes;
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
  const cover = new Float64Array(width * height);
  for (let at = 0; at < cover.length; at++) cover[at] = data[at * 4 + 3]! / 255;
  // Averaging planes, not heights, smooths the pixel steps and carries the slope past the outline.
  const planes = tangents(sag(cover, width, height), cover, width);
  blur(planes, width, 4, smoothing);
  if (haloReach) for (let pass = 0; pass < 2; pass++) blur(cover, width, 1, Math.exp(-8 / haloReach));

  // Tangent planes lie above a dome, on average by this much.
  const overshoot = smoothing / (1 - smoothing) ** 2;
  const floats = new Float32Array(planes.length);
  for (let at = 0; at < cover.length; at++) {
    const weight = planes[at * 4 + 3] || Infinity;
    const dx = (floats[at * 4] = planes[at * 4]! / weight);
    const dy = (floats[at * 4 + 1] = planes[at * 4 + 1]! / weight);
    floats[at * 4 + 2] =
      planes[at * 4 + 2]! / weight + dx * (at % width) + dy * ((at / width) | 0) - overshoot;
    floats[at * 4 + 3] = cover[at]!;
  }
  return { width, height, floats };
}
