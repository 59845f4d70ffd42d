import { choice, commonParams, range, toggle } from '../../params/spec';
import { glowParams } from '../glow';

const pulsing = { size: ['pulse-inner', 'pulse-outside'] };

export const spec = {
  size: choice(['md', 'sm', 'line', 'pulse-inner', 'pulse-outside']),
  strength: range(0, 100, 1, 80),
  duration: range(0.5, 6, 0.02, 1.96),
  length: range(10, 90, 1, 44, { size: ['md', 'sm'] }),
  reverse: toggle(false, { size: ['md', 'sm', 'line'] }),
  spikes: range(0, 2, 0.05, 0.6, { size: ['line'] }),
  glowSx: range(0.5, 2, 0.05, 1, pulsing),
  glowSy: range(0.5, 2, 0.05, 1, pulsing),
  glowBoost: range(0.5, 2, 0.05, 1, pulsing),
  ...glowParams(),
  radius: range(0, 120, 1, 20),
  active: toggle(true),
  ...commonParams,
};
