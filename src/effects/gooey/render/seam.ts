import { clamp, smooth } from '../../../params/math';
import type { Blob } from './blobs';

/** Where two boxes meet, as `melt.glsl` takes it: the middle, and half the seam as a vector. */
function meeting([ax, ay, aw, ah]: number[], [bx, by, bw, bh]: number[]) {
  const shared = (a: number, aHalf: number, b: number, bHalf: number) => {
    const [from, to] = [Math.max(a - aHalf, b - bHalf), Math.min(a + aHalf, b + bHalf)];
    return [(from + to) / 2, to - from] as const;
  };
  const [[x, wide], [y, tall]] = [shared(ax!, aw!, bx!, bw!), shared(ay!, ah!, by!, bh!)];
  const half = Math.max(wide, tall, 1) / 2;
  const heading = Math.atan2((bx! - ax!) * Math.max(tall, 1), (ay! - by!) * Math.max(wide, 1));
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return {
    seam: [x, y, cos * half, sin * half],
    depth: Math.min(wide, tall),
    slide: cos * (bx! - ax!) + sin * (by! - ay!),
  };
}

/** A box's seam with the earlier blob that it presses into most, and how far that has stirred them, from 0. */
export function seamOf(box: number[], earlier: Blob[], pull: number): Pick<Blob, 'uSeam' | 'uStir'> {
  const [met] = earlier.map(({ uBox }) => meeting(uBox, box)).sort((a, b) => b.depth - a.depth);
  if (!met) return { uSeam: [0, 0, 0, 1], uStir: [0] };
  // Stirring starts once a neck has formed, and sliding along the seam winds it further.
  const pressed = smooth(clamp((met.depth + pull * 0.3) / (pull * 0.3 + 4)));
  return { uSeam: met.seam, uStir: [pressed * (1 + 0.35 * Math.tanh(met.slide / 30))] };
}
