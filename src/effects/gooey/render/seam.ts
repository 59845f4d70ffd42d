import { clamp, smooth } from '../../../params/math';
import type { Blob } from './blobs';

/** Centre, then half sides. */
type Box = number[];

const startOf = (a: Box, b: Box, axis: number) => Math.max(a[axis]! - a[axis + 2]!, b[axis]! - b[axis + 2]!);

/** The length that two boxes share along an axis: below 0 across a gap. */
const shared = (a: Box, b: Box, axis: number) =>
  Math.min(a[axis]! + a[axis + 2]!, b[axis]! + b[axis + 2]!) - startOf(a, b, axis);

/**
 * A box's seam with the earlier blob that it presses into most, as `melt.glsl` takes it: the middle, and
 * half the seam as a vector. Also how far that has stirred them, from 0.
 */
export function seamOf(box: Box, earlier: Blob[], pull: number): Pick<Blob, 'uSeam' | 'uStir'> {
  let [met, depth] = [box, -Infinity];
  for (const { uBox } of earlier) {
    const pressing = Math.min(shared(uBox, box, 0), shared(uBox, box, 1));
    if (pressing > depth) [met, depth] = [uBox, pressing];
  }
  const [wide, tall] = [shared(met, box, 0), shared(met, box, 1)];
  const [dx, dy] = [box[0]! - met[0]!, box[1]! - met[1]!];
  const half = Math.max(wide, tall, 1) / 2;
  const heading = Math.atan2(dx * Math.max(tall, 1), (met[1]! - box[1]!) * Math.max(wide, 1));
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  // Stirring starts once a neck has formed, and sliding along the seam winds it further.
  const pressed = smooth(clamp((depth + pull * 0.3) / (pull * 0.3 + 4)));
  return {
    uSeam: [startOf(met, box, 0) + wide / 2, startOf(met, box, 1) + tall / 2, cos * half, sin * half],
    uStir: [pressed * (1 + 0.35 * Math.tanh((cos * dx + sin * dy) / 30))],
  };
}
