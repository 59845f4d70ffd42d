import { radiiOf } from '../../../gl/radii';
import type { Placement } from './plate';

/** The widest gap that light crosses, and how far it reaches into what it falls on, in px. */
const FARTHEST = 24;
const DEPTH = 26;

type Pair = [x: number, y: number];

/** A surface that the metal lights, in px from the host's centre. */
export interface Surface {
  /** The lit strip: the middle of its near side, the way to one end of that, and the way to its far side. */
  start: Pair;
  along: Pair;
  away: Pair;
  centre: number[];
  half: number[];
  radius: number;
  /** How much light its edge catches. */
  edge: number;
}

/** The page below something this wide that ends at `foot`. */
export function floorAt(foot: number, width: number): Surface {
  const away: Pair = [0, Math.min(40, 5 + width / 14)];
  return {
    start: [0, foot - 2],
    along: [width * 0.52, 0],
    away,
    centre: [0, 0],
    half: [1e4, 1e4],
    radius: 0,
    edge: 0,
  };
}

/** The elements before and after this one, where they are near and have a surface to show light on. */
export function neighboursOf(element: HTMLElement, { host, zoom }: Placement): Surface[] {
  return [element.previousElementSibling, element.nextElementSibling].flatMap((sibling) => {
    const target = sibling?.localName.startsWith('sheen-') ? sibling.firstElementChild : sibling;
    // Another metal has light of its own.
    if (!target || sibling!.localName === element.localName) return [];
    const { x, y, width, height } = target.getBoundingClientRect();
    const own = [host.width / zoom / 2, host.height / zoom / 2];
    const half = [width / zoom / 2, height / zoom / 2];
    const centre = [x - host.x, y - host.y].map((start, axis) => start / zoom + half[axis]! - own[axis]!);
    const gaps = centre.map((at, axis) => Math.abs(at) - half[axis]! - own[axis]!);
    const axis = +(gaps[1]! > gaps[0]!);
    const gap = gaps[axis]!;
    if (gap < -1 || gap >= FARTHEST || gaps[1 - axis]! >= 0) return [];

    const style = getComputedStyle(target);
    const isBare = /^rgba.*, 0\)$/.test(style.backgroundColor) && style.backgroundImage === style.boxShadow;
    if (style.visibility !== 'visible' || (isBare && !parseFloat(style.borderTopWidth))) return [];

    const side = Math.sign(centre[axis]!);
    const pair = (towards: number, across: number): Pair => (axis ? [across, towards] : [towards, across]);
    const facingCorner = side > 0 ? 0 : 2;
    return {
      start: pair(side * (own[axis]! + gap - 1), 0),
      along: pair(0, own[1 - axis]! + 8),
      away: pair(side * DEPTH, 0),
      centre,
      half,
      radius: radiiOf(style, width / zoom, height / zoom)[facingCorner]!,
      edge: 1.3 * (1 - (gap / FARTHEST) ** 2),
    };
  });
}

/** As `spill.vert` reads it. */
export function rowsOf({ start, along, centre, half, away, radius, edge }: Surface): number[] {
  return [...start, ...along, ...centre, ...half, ...away, radius, edge];
}

/** The x and y of two opposite corners of the strip. */
export function cornersOf({ start: [x, y], along: [dx, dy], away }: Surface): number[] {
  return [x - dx, y - dy, x + dx + away[0], y + dy + away[1]];
}
