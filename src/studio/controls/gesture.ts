import { snap } from '../../params/coerce';
import type { RangeParam } from '../../params/spec';

const COARSE = 10;

/** Each arrow key's direction, with y upwards. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/** Where an arrow key takes a value: one step, or ten with Shift. */
export function nudge(param: RangeParam, value: number, event: KeyboardEvent): number {
  const [x, y] = ARROWS[event.key]!;
  const steps = (x + y) * (event.shiftKey ? COARSE : 1);
  return snap(param, value + steps * param.step);
}

/** Names one drag or one held key, so that all its changes make one undo step. */
export function createGesture() {
  const gesture = {
    current: {},
    begin(event?: Event): void {
      if (!(event instanceof KeyboardEvent && event.repeat)) gesture.current = {};
    },
  };
  return gesture;
}

/** Follows the pointer that has just gone down, until it is let go. */
export function followPointer(down: PointerEvent, onMove: (event: PointerEvent) => void): void {
  const target = down.currentTarget as HTMLElement;
  const following = new AbortController();
  const { signal } = following;
  target.setPointerCapture(down.pointerId);
  target.addEventListener('pointermove', onMove, { signal });
  target.addEventListener('lostpointercapture', () => following.abort(), { signal });
}
