import { clampChroma, formatHex, oklch } from 'culori';
import { MAX_COLORS } from '../../../params/spec';

/** In degrees. A name such as "pink" stands for a hue, however pale its CSS value is. */
function hueGap(a: string, b: string): number {
  const [first, second] = [oklch(a)!.h, oklch(b)!.h];
  if (first === undefined || second === undefined) return first === second ? 0 : 180;
  return 180 - Math.abs(Math.abs(first - second) - 180);
}

export function shade(hex: string, lightness: number): string {
  if (!lightness) return hex;
  const color = oklch(hex)!;
  return formatHex(clampChroma({ ...color, l: Math.min(1, Math.max(0, color.l + lightness)) }, 'oklch'));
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
