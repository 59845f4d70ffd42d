import { choice, color, commonParams, range, toggle } from '../../params/spec';

const connecting = { state: ['connecting'] };
const banded = { state: ['composing', 'breathing'] };

export const spec = {
  state: choice([
    'working',
    'searching',
    'solving',
    'listening',
    'connecting',
    'weaving',
    'composing',
    'breathing',
    'shaping',
  ]),
  size: range(16, 320, 2, 64),
  speed: range(25, 300, 5, 100),
  ink: color(''),
  accent: color(''),
  dots: range(0.4, 2, 0.05, 1),
  dotSize: range(0.5, 2, 0.05, 1),
  ghostOpacity: range(0, 1, 0.05, 0.5, { state: ['working'] }),
  particles: range(1, 8, 1, 3, { state: ['working'] }),
  scanSpeed: range(0.5, 8, 0.1, 3, { state: ['searching'] }),
  scanDim: range(0.1, 1, 0.05, 0.45, { state: ['searching'] }),
  linkThreshold: range(0.3, 1.2, 0.02, 0.86, connecting),
  signals: range(0, 12, 1, 5, connecting),
  lineWidth: range(0.3, 2.5, 0.1, 0.8, connecting),
  spread: range(0.8, 2, 0.05, 1.4, { state: ['connecting', 'shaping'] }),
  turns: range(1, 6, 0.5, 3.5, { state: ['weaving'] }),
  wobble: range(0, 2.5, 0.05, 1, banded),
  bandWidth: range(1, 6, 0.1, 3.9, banded),
  spin: range(0, 2, 0.05, 0.3, banded),
  shape: choice(['cycle', 'circle', 'triangle', 'square'], { state: ['shaping'] }),
  gravity: toggle(false),
  gravityReach: range(24, 240, 4, 120, { gravity: [true] }),
  gravityPull: range(0, 48, 1, 14, { gravity: [true] }),
  ...commonParams,
};
