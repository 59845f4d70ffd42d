import { clampChroma, formatHex, oklch } from 'culori';
import { MAX_COLORS } from '../../../params/spec';

/** In degrees. A name such as "pink" stands for a hue, however pale its CSS value is. */
function hueGap(a: string, b: string): number {
  const [first, second] = [oklch(a)!.h, oklch(b)!.h];
  if (first === undefined || second === undefined) return first === second ? 0 : 180;
  return 180 - Math.abs(Math.abs(first - second) - 180);
}

/** Moves a colour this share of the way to white, or if negative to black. */
export function shade(hex: string, lightness: number): string {
  if (!lightness) return hex;
  const color = oklch(hex)!;
  const room = lightness > 0 ? 1 - color.l : color.l;
  return formatHex(clampChroma({ ...color, l: color.l + room * lightness }, 'oklch'));
}

/** The colour that stands for a picture where there is room for only one. */
export function mostVivid(colors: readonly string[]): string {
  return colors.reduce((best, each) => (oklch(each)!.c > oklch(best)!.c ? each : best));
}

export function addColors(palette: readonly string[], added: readonly string[]): string[] {
  const kept = palette.filter((each) => !added.includes(each));
  return [...kept.slice(0, Math.max(0, MAX_COLORS - added.length)), ...added];
}

/** Takes out the nearest colour to each one named, where it is near enough to go by that name. */
export function removeColors(palette: readonly string[], removed: readonly string[]): string[] {
  const NEAR = 40;
  return removed.reduce<string[]>(
    (left, unwanted) => {
      const [nearest] = left.toSorted((a, b) => hueGap(a, unwanted) - hueGap(b, unwanted));
      return left.length > 1 && hueGap(nearest!, unwanted) < NEAR
        ? left.filter((each) => each !== nearest)
        : left;
    },
    [...palette],
  );
}
