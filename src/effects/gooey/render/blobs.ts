import { hexToRgb } from '../../../gl/color';
import type { Body } from './body';
import { around, minus, plus, type Bounds, type Point } from './geometry';
import { motionOf } from './motion';
import { seamOf } from './seam';
import type { GooeyFrame } from './types';

/** One rounded box of liquid, as `surface.frag` takes it. */
export interface Blob {
  uBox: number[];
  uCorners: number[];
  uAxes: number[];
  uFill: number[];
  uBow: Point;
  uSeam: number[];
  uStir: number[];
  /** All that it or its shadow can cover. */
  bounds: Bounds;
  /** How much further it can draw other liquid towards itself, in px. */
  sway: number;
  /** A track lies under the rest, and does not merge with it. */
  isTrack: boolean;
}

const SURFACES = { dark: '#29292e', light: '#ffffff' };
/** The shadow's reach, and how far down it falls. */
const [SHADOW, FALL] = [13, 5];
const DROP_SIZES = [0.62, 0.4];

/** The width of the gap across which two edges feel each other, and how soft the outline is, in px. */
export function viscosity(frame: GooeyFrame): { pull: number; softness: number } {
  const melts = frame.values.effect === 'melt';
  const blur = frame.ease('blurring', melts ? frame.values.meltBlur : frame.values.blur);
  const contrast = frame.ease(
    'hardness',
    melts ? frame.values.meltContrast / 30 : frame.values.contrast / 18,
  );
  return {
    pull: (blur * 7.5) / contrast ** 0.2,
    softness: Math.max(0, (blur / 6) * (1 / contrast - 1) * 0.8),
  };
}

export const meltReach = (frame: GooeyFrame) => 8 + 52 * frame.eased('meltReach');

/** Moves the child to its place for this frame, and adds its liquid to `blobs`. True while that moves. */
export function pour(frame: GooeyFrame, body: Body, index: number, blobs: Blob[]): boolean {
  const { effect, fill } = frame.values;
  const { spring, script, home } = body;
  const { centre, lean, stretch, bow, isMoving } = motionOf(frame, body);
  const size = body.size * body.presence;
  const thickness = Math.min(...body.half) * size;
  body.apply(minus(centre, home), body.turn + lean);
  if (!thickness) return isMoving;

  const isTrack = body.element.dataset.gooey === 'track';
  const own = fill && effect !== 'melt' && !isTrack ? hexToRgb(fill) : body.color;
  const color = frame.easeAll(`fill${index}`, own ?? hexToRgb(SURFACES[frame.isDark ? 'dark' : 'light']));
  const { pull, softness } = viscosity(frame);
  const seam = effect === 'melt' ? frame.eased('meltGravity') * 4 + frame.eased('meltWarp') * 0.22 : 0;
  const margin = SHADOW + pull / 14 + softness + seam + frame.eased('waviness') * 0.6;

  const add = (at: Point, half: Point, radii: number[], angle: number, long: number) => {
    // Stretched along its velocity and thinned across it, then turned.
    const heading = Math.atan2(spring.velocity[1], spring.velocity[0]);
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    const [along, across] = [1 / long, Math.sqrt(long)];
    const squeeze = (x: number, y: number) =>
      plus([x * across, y * across], [cos, sin], (x * cos + y * sin) * (along - across));
    const [c, s] = [Math.cos(angle), Math.sin(angle)];
    const extent = (a: number, b: number, axis: 0 | 1) =>
      Math.abs(a * half[0]) +
      Math.abs(b * half[1]) +
      Math.max(...half) * (long - 1) +
      Math.abs(bow[axis]) * 1.4 +
      margin;
    const middle = minus(at, [frame.width / 2, frame.height / 2]);
    const uBox = [...middle, ...half];
    blobs.push({
      uBox,
      ...seamOf(uBox, effect === 'melt' ? blobs : [], pull),
      uCorners: radii.map((radius) => Math.min(radius, ...half)),
      uAxes: [...squeeze(c, s), ...squeeze(-s, c)],
      // A thin child holds little liquid, and so makes small necks.
      uFill: [...color, pull * Math.min(1, 0.4 + thickness / 30)],
      uBow: bow,
      isTrack,
      bounds: around(plus(middle, [0, FALL / 2]), [extent(c, s, 0), extent(s, c, 1) + FALL / 2]),
      sway: Math.max(pull, effect === 'melt' ? meltReach(frame) : 0) - margin,
    });
  };
  const scaled = (length: number) => length * size;
  const isDisc = Math.min(...body.radii) > Math.max(...body.half) - 0.01;
  const angle = isDisc && effect !== 'bend' ? 0 : body.angle + body.turn + lean;
  add(centre, plus([0, 0], body.half, size), body.radii.map(scaled), angle, stretch);
  if (effect === 'move' && (isMoving || script))
    spring.drops.forEach((drop, at) => {
      const radius = thickness * DROP_SIZES[at]!;
      add(drop, [radius, radius], [radius, radius, radius, radius], 0, stretch);
    });
  return isMoving;
}
