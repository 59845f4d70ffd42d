import { choice, color, colors, commonParams, range } from '../../params/spec';

export const PALETTES = {
  preset: ['#b8bdcc', '#bdbaca', '#b7c1c8'],
  ocean: ['#19d8e6', '#2488ff', '#6b5cff'],
  ember: ['#ff9f2e', '#ff602e', '#ff3d5e'],
  mono: ['#b4b4b4'],
};

export const spec = {
  preset: choice(['pixels-organic', 'pixels-mechanic', 'sweep-gradient']),
  strength: range(0, 100, 1, 50),
  speed: range(25, 300, 5, 100),
  pixelScale: range(0.5, 2, 0.05, 1, { preset: ['pixels-organic', 'pixels-mechanic'] }),
  palette: choice(['preset', 'ocean', 'ember', 'mono', 'custom']),
  colors: colors(['#7c3aed', '#22d3ee'], { palette: ['custom'] }),
  cardBg: color(''),
  revealDelay: range(0, 5, 0.1, 1.2),
  revealDuration: range(0.4, 8, 0.1, 3),
  revealDirection: choice(['scatter', 'down', 'up', 'right', 'left', 'outward']),
  radius: range(0, 120, 1, 20),
  ...commonParams,
};
