export const TAU = 2 * Math.PI;

export const clamp = (value: number, low = 0, high = 1) => Math.max(low, Math.min(high, value));

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

/** Eases 0 to 1 in and out. */
export const smooth = (share: number) => share * share * (3 - 2 * share);

/** As in GLSL. `from` may be the greater. */
export const smoothstep = (from: number, to: number, at: number) => smooth(clamp((at - from) / (to - from)));

/** 1 for the chosen option and 0 for the rest: weights that can ease from one choice to another. */
export const oneHot = (options: readonly string[], chosen: string) =>
  options.map((option) => +(option === chosen));
