import { TAU } from '../params/math';
import { hexToRgb, oklabToRgb, rgbToOklab } from './color';
import type { Frame } from './frame';

const STOPS = [0, 1, 2, 3, 4, 5];

/** Any one to six colours as six, so that one palette can ease into another. */
export const sixStops = (colors: readonly string[]) =>
  STOPS.map((stop) => hexToRgb(colors[Math.floor((stop * colors.length) / 6)]!));

const oklabStops = new WeakMap<readonly string[], number[]>();

type GlowValues = Record<'brightness' | 'saturation' | 'hueRange' | 'hueShift', number> & {
  staticColors: boolean;
};

/** `uPalette` for `chunks/palette.glsl`. At the default grading, a mid-tone brand colour comes out exact. */
export function glowPalette<V extends GlowValues>(frame: Frame<V>, colors: readonly string[]): number[] {
  if (!oklabStops.has(colors)) oklabStops.set(colors, sixStops(colors).flatMap(rgbToOklab));
  const stops = frame.easeAll('palette', oklabStops.get(colors)!);
  const drift = frame.eased('hueRange') * Math.sin(frame.phase('hue', 0.5, TAU));
  const turn = ((frame.eased('hueShift') + drift) * (1 - frame.eased('staticColors')) * Math.PI) / 180;
  const chroma = frame.eased('saturation') / 1.2;
  const [cos, sin] = [Math.cos(turn) * chroma, Math.sin(turn) * chroma];
  const lift = (frame.eased('brightness') - 1.3) * 0.16;
  const { dark } = frame;
  const rgb: number[] = [];
  for (const stop of STOPS) {
    const [lightness, a, b] = stops.slice(stop * 3) as [number, number, number];
    // Light cannot outshine a white page, so there pale colours deepen and white turns to graphite.
    const tint = Math.min(1, Math.hypot(a, b) * 25);
    const onLight = Math.min(lightness, 0.4 + 0.33 * tint);
    const boost = 1 + (1 - dark) * Math.min(0.7, (lightness - onLight) * 3);
    const shown = onLight + (Math.max(lightness, 0.48) - onLight) * dark + lift;
    rgb.push(...oklabToRgb([shown, (a * cos - b * sin) * boost, (a * sin + b * cos) * boost]));
  }
  return rgb;
}
