import { inflate } from '../../../gl/dome';
import { recent } from '../../../gl/recent';
import { pixelsOf, stencil } from '../../../gl/stencil';
import type { FloatImage } from '../../../gl/texture';
import { mix } from '../../../params/math';

/** One cell to a unit of the outline's box, and a margin. `solid.glsl` has the same number. */
const GRID = 116;

export interface Cushion {
  source: FloatImage;
  /** Where the face goes, from the centre, and half the greatest thickness. */
  heart: [x: number, y: number, thickness: number];
  /** How far it reaches from the centre, across and down. */
  reach: number[];
}

const baked = recent<Cushion | undefined>(48);

function bake(path: string, rounding: number): Cushion | undefined {
  const context = stencil(GRID, GRID);
  context.translate(GRID / 2 - 50, GRID / 2 - 50);
  const outline = new Path2D(path + (rounding ? 'Z' : ''));
  context.fill(outline);
  Object.assign(context, { lineWidth: rounding * 2, lineJoin: 'round' });
  if (rounding) context.stroke(outline);
  const source = inflate(pixelsOf(context), 0.52);

  const centre = (GRID - 1) / 2;
  let [x, y, total, deepest, across, down] = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < GRID * GRID; at++) {
    const sag = source.floats[at * 4 + 2]!;
    if (sag <= 0) continue;
    const weight = sag * sag * sag;
    const column = (at % GRID) - centre;
    const row = Math.floor(at / GRID) - centre;
    x += column * weight;
    y += row * weight;
    across = Math.max(across, Math.abs(column) + 1);
    down = Math.max(down, Math.abs(row) + 1);
    total += weight;
    deepest = Math.max(deepest, sag);
  }
  return deepest > 1
    ? { source, heart: [x / total, y / total, 2 * Math.sqrt(deepest)], reach: [across, down] }
    : undefined;
}

/** Shared by every bot of that shape. Nothing where the path encloses nothing. */
export function cushionOf(path: string, rounding = 0): Cushion | undefined {
  return baked(rounding + path, () => bake(path, rounding));
}

/** Part of the way from one cushion to another. */
export function blendCushions(from: Cushion, to: Cushion, share: number): Cushion {
  const towards = (targets: ArrayLike<number>) => (value: number, at: number) =>
    mix(value, targets[at]!, share);
  return {
    source: { ...to.source, floats: from.source.floats.map(towards(to.source.floats)) },
    heart: from.heart.map(towards(to.heart)) as Cushion['heart'],
    reach: to.reach.map((length, axis) => Math.max(length, from.reach[axis]!)),
  };
}
