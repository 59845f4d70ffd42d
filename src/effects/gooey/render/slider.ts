import type { Body } from './body';
import { tour, type Point } from './geometry';
import type { Role } from './types';

const STOPS = [0.2, 0.9, 0.45, 1, 0.05, 0.65].map((share): Point => [share, 0]);

/** Carries the thumb along a native range input, which is made invisible but does all the work. */
export function slider(thumb: Body, siblings: () => Body[]): Role {
  return (frame, isScripted) => {
    const input = siblings().find(({ element }) => element.matches('input[type=range]'));
    if (!input) return;
    const range = input.element as HTMLInputElement;
    const travel = input.half[0] - thumb.half[0];
    const direction = range.matches(':dir(rtl)') ? -1 : 1;
    const shiftAt = (share: number): Point => [
      input.home[0] - thumb.home[0] + (2 * share - 1) * travel * direction,
      0,
    ];
    const [min, max] = [+range.min, +(range.max || 100)];
    thumb.script = isScripted ? (time) => shiftAt(tour(STOPS, time, 1, 0.42)[0]) : undefined;
    thumb.shift = thumb.script?.(frame.time) ?? shiftAt((+range.value - min) / (max - min || 1));
    thumb.extraStyle = range.matches(':focus-visible')
      ? { outline: '2px solid', outlineOffset: '3px' }
      : undefined;
    input.size = input.opacity = 0;
  };
}
