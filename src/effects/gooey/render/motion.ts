import type { Body } from './body';
import { minus, plus, type Point } from './geometry';
import type { Tuning } from './spring';
import type { GooeyFrame } from './types';

/** Where a child's liquid is in this frame, and how its movement deforms it. */
export interface Motion {
  centre: Point;
  /** Radians. */
  lean: number;
  /** Its length along its velocity, as a factor. */
  stretch: number;
  /** How far its ends lag behind its middle, in px. */
  bow: Point;
  isMoving: boolean;
}

function tuningOf({ values }: GooeyFrame): Tuning {
  if (values.effect === 'bend') return { frequency: 17, damping: 0.3, lag: 0.01 };
  return {
    frequency: 10 + 24 * values.moveSpringiness,
    damping: 1 - 0.8 * values.moveWobble,
    lag: 0.001 + 0.062 * values.moveTrail,
  };
}

/** Steps the child's spring, or replays it in a held frame. */
export function motionOf(frame: GooeyFrame, body: Body): Motion {
  const { effect } = frame.values;
  const { spring, script, home } = body;
  const target = plus(home, body.shift);
  let isMoving = false;
  if (effect !== 'move' && effect !== 'bend') spring.settle(target);
  else if (!frame.held) isMoving = spring.follow(target, frame.dt, tuningOf(frame));
  else if (script) spring.replay((time) => plus(home, script(time)), frame.time, tuningOf(frame));
  else spring.settle(target);

  let [centre, lean, stretch] = [target, 0, 1];
  let bow: Point = [0, 0];
  if (effect === 'move') {
    centre = spring.position;
    // A big child stretches by no more px than a small one.
    const most = Math.min(1.1, 22 / Math.max(...body.half));
    stretch += frame.eased('moveStretch') * most * Math.tanh(Math.hypot(...spring.velocity) / 600);
  } else if (effect === 'bend') {
    const [x, y] = minus(spring.position, target).map((lag) => Math.tanh(lag / 22)) as [number, number];
    const most = Math.min(44, Math.min(...body.half) * 0.72);
    bow = [x * most * frame.eased('bendHorizontal'), y * most * frame.eased('bendVertical')];
    lean = -x * 0.2 * frame.eased('bendContent');
    centre = plus(target, [x, y], most * 0.4 * frame.eased('bendContent'));
  }
  return { centre, lean, stretch, bow, isMoving };
}
