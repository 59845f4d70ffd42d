import { choice, color, commonParams, range, text, toggle } from '../../params/spec';

// prettier-ignore
export const TYPES = [
  'clover', 'flower', 'triangle', 'square', 'blob', 'ghost', 'circle', 'drop', 'star',
  'droid', 'mech', 'alien', 'hexagon', 'cat', 'cloud', 'pill', 'pebble', 'puddle',
] as const;

const shaded = { shading: ['plastic', 'crisp', 'smooth'] };

export const spec = {
  type: choice(['auto', ...TYPES]),
  seed: text(200),
  path: text(8000),
  face: choice(['eyes', 'mouth']),
  state: choice(['default', 'working', 'sleeping']),
  size: range(16, 200, 2, 160),
  color: color(''),
  ink: color(''),
  brightness: range(50, 150, 1, 100),
  saturation: range(50, 150, 1, 100),
  blush: range(0, 200, 5, 100),
  shading: choice(['plastic', 'crisp', 'smooth', 'flat']),
  shadow: range(0, 200, 5, 100, shaded),
  highlight: range(0, 200, 5, 100, shaded),
  light: range(0, 360, 5, 325, shaded),
  rim: range(0, 200, 5, 100, { shading: ['plastic', 'crisp'] }),
  depth: range(20, 200, 5, 100),
  speed: range(25, 300, 5, 100),
  turn: range(0, 200, 5, 100),
  interactive: toggle(true),
  whirl: toggle(false),
  jumpEvery: range(0, 20, 1, 8),
  jumpHeight: range(0, 50, 1, 26),
  jumpTime: range(40, 140, 2, 68),
  jumpStretch: range(0, 200, 5, 100),
  jumpSquash: range(0, 200, 5, 100),
  jumpSpin: { ...choice(['0', '1', '2']), default: '1' as '0' | '1' | '2' },
  jumpLean: range(0, 15, 1, 6),
  ...commonParams,
};
