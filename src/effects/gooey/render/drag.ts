import { clamp } from '../../../params/math';
import type { Body } from './body';
import { minus, plus, tour, type Point } from './geometry';
import type { Role } from './types';

/** As shares of the room that the child has on each side. */
const STOPS: Point[] = [
  [0, -0.6],
  [-0.55, 0.7],
  [0.75, 0.35],
  [0.35, -0.7],
  [0.2, 0.7],
  [-0.75, -0.3],
];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_STEP = 24;
/** A shorter move is a click, which must still reach what is inside the child. */
const DRAG_START = 3;

/** Lets a pointer or the arrow keys move the child about inside `space`. */
export function drag(
  body: Body,
  space: () => Pick<Body, 'home' | 'half'>,
  signal: AbortSignal,
  wake: () => void,
): Role {
  const { element } = body;
  let grip: { at: Point; shift: Point; zoom: number } | undefined;

  const moveTo = (shift: Point) => {
    const { home, half } = space();
    const [x, y] = [0, 1].map((axis) => {
      const [centre, room] = [home[axis]! - body.home[axis]!, Math.max(0, half[axis]! - body.half[axis]!)];
      return clamp(shift[axis]!, centre - room, centre + room);
    });
    body.shift = [x!, y!];
    wake();
  };
  element.addEventListener(
    'pointerdown',
    ({ button, clientX, clientY }) => {
      const parent = element.offsetParent as HTMLElement;
      const zoom = parent.getBoundingClientRect().width / parent.offsetWidth;
      if (!button) grip = { at: [clientX, clientY], shift: body.shift, zoom };
    },
    { signal },
  );
  addEventListener(
    'pointermove',
    ({ buttons, clientX, clientY, pointerId }) => {
      if (!buttons) grip = undefined;
      if (!grip) return;
      const way = minus([clientX, clientY], grip.at);
      if (Math.hypot(...way) > DRAG_START) element.setPointerCapture(pointerId);
      moveTo(plus(grip.shift, way, 1 / grip.zoom));
    },
    { signal },
  );
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, () => (grip = undefined), { signal });
  element.addEventListener(
    'keydown',
    (event) => {
      const way = event.target === element && ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      moveTo(plus(body.shift, way, KEY_STEP));
    },
    { signal },
  );

  return (frame, isScripted) => {
    const { home, half } = space();
    const [toCentre, room] = [minus(home, body.home), minus(half, body.half)];
    const wander = (time: number): Point => {
      const [x, y] = tour(STOPS, time, 0.9, 0.55);
      return plus(toCentre, [x * room[0], y * room[1]]);
    };
    // Melting cards meet at the centre, and part again.
    const meet = (time: number): Point => {
      const closeness = 1 - Math.abs(Math.cos((time * Math.PI) / 4.8)) ** 5;
      const gap = toCentre[0] - Math.sign(toCentre[0]) * (body.half[0] - 1);
      return [gap * closeness, toCentre[1] * closeness * 0.5 * Math.sin((time * Math.PI) / 2.4)];
    };
    body.script = isScripted ? (frame.values.effect === 'melt' ? meet : wander) : undefined;
    body.shift = body.script?.(frame.time) ?? body.shift;
  };
}
