type Pixels = Pick<ImageData, 'data' | 'width'>;

/** Colours nearer to each other than this, summed over their channels, are one colour. */
const FAINTEST_INK = 75;

const toneAt = (data: Uint8ClampedArray, at: number) => (data[at]! + data[at + 1]! * 2 + data[at + 2]!) >> 2;

const contrast = (data: Uint8ClampedArray, at: number, paper: Uint8ClampedArray) =>
  Math.abs(data[at]! - paper[0]!) + Math.abs(data[at + 1]! - paper[1]!) + Math.abs(data[at + 2]! - paper[2]!);

/**
 * Looks over a logo's opaque pixels, for which a small copy will do. One that fills its whole
 * rectangle, as a JPEG does, is on paper of its first pixel's colour.
 */
export function survey({ data, width }: Pixels) {
  let [left, right, top, bottom, count, lightest, boldest] = [width, 0, 0, 0, 0, 0, 0];
  let paper = data;
  for (let y = 0, at = 0; at < data.length; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (data[at + 3] !== 255) continue;
      if (!count++) [top, paper] = [y, data.slice(at, at + 3)];
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = y;
      lightest = Math.max(lightest, toneAt(data, at));
      boldest = Math.max(boldest, contrast(data, at, paper));
    }
  }
  const isOnPaper = count === (right - left + 1) * (bottom - top + 1) && boldest > FAINTEST_INK;
  return {
    isOneColor: boldest <= FAINTEST_INK,
    isOnPaper,
    paper,
    lightest,
    fullInk: Math.max(FAINTEST_INK, boldest / 2),
  };
}

/** Turns a logo into a mask, in place: alpha is its shape, and red is how much darker it is than its lightest part. */
export function cutOut(
  { data }: Pixels,
  { isOnPaper, paper, lightest, fullInk }: ReturnType<typeof survey>,
): void {
  for (let at = 0; at < data.length; at += 4) {
    if (!data[at + 3]) continue;
    // The first tenth is a JPEG's noise.
    if (isOnPaper) data[at + 3]! *= Math.min(1, (contrast(data, at, paper) / fullInk - 0.1) / 0.9);
    data[at] = isOnPaper ? 0 : lightest - toneAt(data, at);
  }
}
