import { choice, color, commonParams, range } from '../../params/spec';

const liquid = { effect: ['morph', 'move', 'bend'] };
const morph = { effect: ['morph'] };
const move = { effect: ['move'] };
const bend = { effect: ['bend'] };
const melt = { effect: ['melt'] };

export const spec = {
  effect: choice(['morph', 'move', 'bend', 'melt']),
  blur: range(0, 16, 0.5, 6, liquid),
  contrast: range(4, 40, 1, 18, liquid),
  waviness: range(0, 8, 0.5, 0, liquid),
  fill: color('', liquid),
  gloss: range(0, 1, 0.05, 0.1),
  rim: range(0, 2, 0.05, 1),
  shadow: range(0, 2, 0.05, 1),
  morphDuration: range(80, 1200, 10, 550, morph),
  morphEasing: choice(['Bouncy', 'Smooth', 'Snappy'], morph),
  morphStagger: range(0, 200, 5, 50, morph),
  morphSpread: range(0.4, 2, 0.05, 1, morph),
  morphAnticipation: range(0, 24, 1, 6, morph),
  moveSpringiness: range(0, 1, 0.05, 0.5, move),
  moveWobble: range(0, 1, 0.05, 0.5, move),
  moveStretch: range(0, 1, 0.05, 0.5, move),
  moveTrail: range(0, 1, 0.05, 0.5, move),
  bendVertical: range(0, 1, 0.05, 0.6, bend),
  bendHorizontal: range(0, 1, 0.05, 0.4, bend),
  bendContent: range(0, 1, 0.05, 0.3, bend),
  meltBlur: range(0, 20, 0.5, 9, melt),
  meltContrast: range(10, 80, 1, 40, melt),
  meltReach: range(0, 2, 0.05, 1, melt),
  meltFade: range(0, 40, 1, 24, melt),
  meltWarp: range(0, 40, 1, 8, melt),
  meltMarbling: range(0, 1, 0.05, 0.6, melt),
  meltGravity: range(0, 4, 0.1, 1, melt),
  ...commonParams,
};
