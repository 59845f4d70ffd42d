import type { Frame } from '../../../gl/frame';
import { sixStops } from '../../../gl/palette';
import { pointerOf } from '../../../gl/pointer';
import { mix, TAU } from '../../../params/math';
import type { ValuesOf } from '../../../params/spec';
import { ALLOYS, type spec } from '../spec';

export type Metal = ValuesOf<typeof spec>;
export type Finish = ReturnType<typeof finishUniforms>;

export const isRing = ({ variant }: Metal) => variant === 'button' || variant === 'circle';

/** Seconds before the motion repeats. */
const LOOP = 42;
/** How far from the host the pointer still moves the light, in px. */
const POINTER_REACH = 240;
const RESTING_LAMP = [-0.5, -0.8];
/** Rainbow fringes muddy a coloured metal, so each alloy takes only this much of them. */
const FRINGES = { chromatic: 1.15, silver: 0.55, gold: 0.3, custom: 0.4 };

/** The lamp's direction, how near the pointer is, and where it is across the host. */
function lamp(frame: Frame<Metal>): number[] {
  const { width, height } = frame;
  const [x, y] = (frame.values.interactive && pointerOf(frame)) || [1e5, 1e5];
  const gap = Math.hypot(Math.max(Math.abs(x) - width / 2, 0), Math.max(Math.abs(y) - height / 2, 0));
  const near = Math.max(0, 1 - gap / POINTER_REACH);
  const towards = [x / width, y / height].map(
    (at) => (at * 2) / Math.max(1, 2 * Math.hypot(x / width, y / height)),
  );
  const direction = RESTING_LAMP.map((rest, axis) => mix(rest, towards[axis]!, Math.min(1, near * 2)));
  return frame.easeAll('lamp', [...direction, near], 0.14);
}

/** The uniforms of `mirror.glsl`, for features about `grain` px in size. */
export function finishUniforms(frame: Frame<Metal>, grain: number) {
  const { values } = frame;
  const rate = frame.eased('speed') / 100 / LOOP;
  const [lampX, lampY, near] = lamp(frame) as [number, number, number];
  // On a circle the bands wheel round as well as slide.
  const wheel = frame.phase('wheel', values.variant === 'circle' ? rate * 4 : 0);
  const angle = (frame.eased('angle') / 360 + wheel) * TAU;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const size = grain * frame.eased('shaderScale');
  const push = near * 0.5;
  return {
    uFlow: [cos, sin, (lampX * cos + lampY * sin) * push, (lampY * cos - lampX * sin) * push],
    uLight: [lampX, lampY, near, 1 / size],
    uFinish: [
      frame.phase('cycle', rate),
      frame.eased('softness'),
      frame.ease('fringes', values.dispersion * FRINGES[values.preset]),
      frame.eased('strength') / 100,
    ],
    uPalette: frame.easeAll(
      'alloy',
      sixStops(values.preset === 'custom' ? values.colors : ALLOYS[values.preset]).flat(),
    ),
  };
}
