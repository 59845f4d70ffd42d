import type { Placement } from './plate';

/** The widest gap that light crosses, and how far it reaches into what it falls on, in px. */
const FARTHEST = 32;
const DEPTH = 26;

/** A surface that the metal lights, as `spill.vert` and `spill.frag` take it. */
export interface Surface {
  uStrip: number[];
  uAway: number[];
  uSurface: number[];
  uSpill: number[];
}

/** The page below something this wide that ends at `foot`. */
export function floorAt(foot: number, width: number): Surface {
  return {
    uStrip: [0, foot - 2, width * 0.52, 0],
    uAway: [0, Math.min(40, 8 + width / 14)],
    uSurface: [0, 0, 1e4, 1e4],
    uSpill: [0, 0, 0.42],
  };
}

/** The elements before and after this one, where they are near and have a surface to show light on. */
export function neighboursOf(element: HTMLElement, { host, zoom }: Placement): Surface[] {
  return [element.previousElementSibling, element.nextElementSibling].flatMap((sibling) => {
    const target = sibling?.localName.startsWith('sheen-') ? sibling.firstElementChild : sibling;
    if (!target) return [];
    const style = getComputedStyle(target);
    const isBare = /, 0\)$/.test(style.backgroundColor) && style.backgroundImage === style.boxShadow;
    if (isBare && !parseFloat(style.borderTopWidth)) return [];

    const { x, y, width, height } = target.getBoundingClientRect();
    const own = [host.width / zoom / 2, host.height / zoom / 2];
    const half = [width / zoom / 2, height / zoom / 2];
    const centre = [x - host.x, y - host.y].map((start, axis) => start / zoom + half[axis]! - own[axis]!);
    const gaps = centre.map((at, axis) => Math.abs(at) - half[axis]! - own[axis]!);
    const axis = +(gaps[1]! > gaps[0]!);
    const gap = gaps[axis]!;
    if (gap < -1 || gap > FARTHEST || gaps[1 - axis]! > 0) return [];

    const side = Math.sign(centre[axis]!);
    const pair = (along: number, across: number) => (axis ? [across, along] : [along, across]);
    const radius =
      parseFloat(style.borderRadius) * (style.borderRadius.includes('%') ? Math.min(...half) / 50 : 1);
    const gain = 1 - (gap / FARTHEST) ** 2;
    return {
      uStrip: [...pair(side * (own[axis]! + gap - 1), 0), ...pair(0, own[1 - axis]! + 8)],
      uAway: pair(side * DEPTH, 0),
      uSurface: [...centre, ...half],
      uSpill: [Math.min(radius, ...half), gain * 1.1, gain * 0.34],
    };
  });
}

/** Two opposite corners of the strip, as left, top, right, bottom in any order. */
export function cornersOf({ uStrip: [x, y, dx, dy], uAway }: Surface): number[] {
  return [x! - dx!, y! - dy!, x! + dx! + uAway[0]!, y! + dy! + uAway[1]!];
}
