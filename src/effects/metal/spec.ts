import { choice, colors, commonParams, range, toggle } from '../../params/spec';

/** The body colour of each alloy. Highlights and shadows are worked out from it. */
export const ALLOYS = {
  chromatic: ['#8fa3d6', '#a79ad9', '#d1a0b8', '#d6b79c', '#9cc4c0', '#86b2d9'],
  silver: ['#a4a9b8'],
  gold: ['#e0a638', '#d9922b', '#e6b84f'],
};

export const spec = {
  variant: choice(['button', 'circle', 'badge', 'text', 'logo']),
  preset: choice(['chromatic', 'silver', 'gold', 'custom']),
  colors: colors(['#e09a86'], { preset: ['custom'] }),
  strength: range(0, 100, 1, 90),
  ring: range(0.5, 4, 0.25, 1, { variant: ['button', 'circle'] }),
  relief: range(0, 2, 0.05, 1, { variant: ['badge', 'text', 'logo'] }),
  shaderScale: range(0.6, 3, 0.05, 1.6),
  softness: range(0, 1, 0.01, 0.12),
  dispersion: range(0, 1, 0.01, 0.35),
  distortion: range(0, 1, 0.01, 0.45),
  angle: range(0, 360, 5, 60),
  disableGlow: toggle(false),
  disableReflection: toggle(false),
  interactive: toggle(true),
  speed: range(25, 300, 5, 100),
  ...commonParams,
};
