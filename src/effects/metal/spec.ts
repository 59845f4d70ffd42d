import { choice, colors, commonParams, range, toggle } from '../../params/spec';

/** The body colour of each alloy. Highlights and shadows are worked out from it. */
export const ALLOYS = {
  chromatic: ['#86aaf5', '#a99cee', '#e6a5c4', '#f0c9a3', '#a9d6d6', '#86c4f0'],
  silver: ['#a9b0c4'],
  gold: ['#ffb52e', '#f59a23', '#ffc747'],
};

export const spec = {
  variant: choice(['button', 'circle', 'badge', 'text', 'logo']),
  preset: choice(['chromatic', 'silver', 'gold', 'custom']),
  colors: colors(['#f0957d'], { preset: ['custom'] }),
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
