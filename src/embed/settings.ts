import { choice, range, type ValuesOf } from '../params/spec';

/** Attributes that every element has, and that are no part of a look. */
export const SETTINGS = {
  theme: choice(['auto', 'dark', 'light']),
  motion: choice(['auto', 'full', 'reduced']),
  // Without these two, an effect plays at the screen's density.
  time: range(0, Infinity, 1e-6, -1),
  pixelRatio: range(0, Infinity, 1e-6, 0),
};

export type Settings = ValuesOf<typeof SETTINGS>;

/** Canvas pixels to a CSS px, made coarser where a box of this size would have more than 4 million. */
export function affordableDensity(wanted: number, width: number, height: number): number {
  return Math.min(wanted, Math.sqrt(4e6 / width / height));
}
