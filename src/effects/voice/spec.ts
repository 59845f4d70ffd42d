import { choice, commonParams, range, toggle } from '../../params/spec';
import { glowParams } from '../glow';

const glowing = { look: ['glow'] };
const sheet = { look: ['dots', 'lines'] };
const dotted = { look: ['dots'] };
const lined = { look: ['lines'] };
const processing = { processing: [true] };

export const spec = {
  type: choice(['default', 'pill', 'mobile']),
  look: choice(['glow', 'dots', 'lines']),
  strength: range(0, 100, 1, 80),
  reach: range(0, 3, 0.05, 1),
  spread: range(0, 1.5, 0.05, 1),
  scale: range(0.3, 3, 0.05, 1),
  radius: range(0, 120, 1, 24),
  sensitivity: range(0.2, 4, 0.05, 1.5),
  threshold: range(0, 0.3, 0.005, 0.03),
  attack: range(0, 0.5, 0.005, 0.325),
  release: range(0.02, 1.5, 0.01, 0.86),
  idle: range(0, 1, 0.01, 0.3),
  breathe: range(1, 8, 0.1, 4.4, { idle: 'positive' }),
  flow: range(-200, 200, 4, 48),
  processing: toggle(false),
  processingDuration: range(0.3, 3, 0.05, 1.1, processing),
  processingTravel: range(0, 2, 0.05, 1.4, processing),
  ...glowParams(glowing),
  coreLight: range(0, 3, 0.05, 1, glowing),
  bend: range(0, 80, 1, 20, glowing),
  bandStrength: range(0, 3, 0.05, 1, glowing),
  bandWidth: range(0.3, 3, 0.05, 1, glowing),
  bandAberration: range(0, 1, 0.01, 0.5, glowing),
  distortion: range(0, 1, 0.01, 0.3, glowing),
  tint: range(0, 1, 0.01, 0.85, sheet),
  texture: range(0, 1, 0.01, 0.4, sheet),
  gravity: range(0.2, 3, 0.05, 1, sheet),
  surfaceHeight: range(0.4, 3, 0.05, 1, sheet),
  surfaceCurve: range(-1, 3, 0.05, 1, sheet),
  dotSize: range(0.4, 2.5, 0.05, 1, dotted),
  dotGap: range(0.6, 2.5, 0.05, 1, dotted),
  dotShape: choice(['round', 'square'], dotted),
  lineWidth: range(0.3, 3, 0.05, 1, lined),
  lineGap: range(0.5, 3, 0.05, 1, lined),
  linePattern: choice(['rows', 'columns', 'grid'], lined),
  seeThrough: toggle(false, lined),
  ...commonParams,
};
