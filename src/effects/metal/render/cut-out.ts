/** A colour this far from the paper's, summed over its channels, is solid ink. */
const SOLID_INK = 150;

/**
 * Turns a logo into a mask, in place: alpha is its shape, and red is how much darker it is than its
 * lightest part. A logo that fills its whole rectangle, as a JPEG does, is cut from its paper colour.
 */
export function cutOut({ data, width }: Pick<ImageData, 'data' | 'width'>): void {
  const solid = (at: number) => data[at + 3] === 255;
  const tone = (at: number) => (data[at]! + data[at + 1]! * 2 + data[at + 2]!) / 4;
  let [first, last, count] = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (!solid(at)) continue;
    first ||= at / 4;
    last = at / 4;
    count++;
  }
  const rectangle =
    ((last % width) - (first % width) + 1) * (((last / width) | 0) - ((first / width) | 0) + 1);
  const paper = data.slice(first * 4, first * 4 + 3);
  const ink = (at: number) =>
    Math.abs(data[at]! - paper[0]!) +
    Math.abs(data[at + 1]! - paper[1]!) +
    Math.abs(data[at + 2]! - paper[2]!);

  let [lightest, boldest] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (!solid(at)) continue;
    lightest = Math.max(lightest, tone(at));
    boldest = Math.max(boldest, ink(at));
  }
  const isOnPaper = count === rectangle && boldest > SOLID_INK / 2;
  const fullInk = Math.max(SOLID_INK / 2, boldest / 2);
  for (let at = 0; at < data.length; at += 4) {
    // The first tenth is a JPEG's noise.
    if (isOnPaper) data[at + 3]! *= Math.min(1, (ink(at) / fullInk - 0.1) / 0.9);
    data[at] = isOnPaper ? 0 : lightest - tone(at);
  }
}
