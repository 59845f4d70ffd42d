import { clamp, smooth } from '../../../params/math';

export type Point = readonly [number, number];
/** Left, top, right, bottom. */
export type Bounds = readonly [number, number, number, number];

export const plus = (a: Point, b: Point, times = 1): Point => [a[0] + b[0] * times, a[1] + b[1] * times];
export const minus = (a: Point, b: Point) => plus(a, b, -1);
export const between = (from: Point, to: Point, t: number) => plus(from, minus(to, from), t);

export const around = ([x, y]: Point, [w, h]: Point): Bounds => [x - w, y - h, x + w, y + h];

export function union(all: readonly Bounds[]): Bounds {
  const side = (at: number) => all.map((bounds) => bounds[at]!);
  return [Math.min(...side(0)), Math.min(...side(1)), Math.max(...side(2)), Math.max(...side(3))];
}

export const overlap = (a: Bounds, b: Bounds): Bounds => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

export const isEmpty = ([left, top, right, bottom]: Bounds, slack = 0) =>
  right + slack <= left || bottom + slack <= top;

/** Visits the stops in turn for ever, moving for `moving` seconds out of each `leg`. */
export function tour(stops: readonly Point[], time: number, leg: number, moving: number): Point {
  const at = Math.floor(Math.max(0, time) / leg);
  const t = smooth(clamp((time - at * leg) / moving));
  return between(stops[at % stops.length]!, stops[(at + 1) % stops.length]!, t);
}
