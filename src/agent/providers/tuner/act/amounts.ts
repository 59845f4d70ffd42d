import { snap } from '../../../../params/coerce';
import type { RangeParam } from '../../../../params/spec';
import { readTypedNumber } from '../../../../params/typed-number';
import type { Quantity } from '../lexicon/sense';
import type { Amount } from '../interpret/intent';

const STEP_SHARE = 0.15;
const STEP_RATIO = 1.3;

export interface Dial {
  param: RangeParam;
  unit?: string;
  value: number;
  /** How the parameter follows the quality: a duration has -1 for speed. */
  weight: number;
  /** At 0 the event never comes. */
  isInterval: boolean;
}

function stepped({ param, value }: Dial, steps: number): number {
  const { min, max, step } = param;
  // Sizes and speeds span several doublings, and are seen in proportion.
  const target =
    min > 0 && max / min >= 5 ? value * STEP_RATIO ** steps : value + (max - min) * STEP_SHARE * steps;
  const next = snap(param, target) === value ? value + Math.sign(steps) * step : target;
  // "Less" never means "none".
  return next <= 0 && min === 0 && value > step ? Math.max(step, value / (2 * Math.max(1, -steps))) : next;
}

function exact(dial: Dial, { value, unit }: Quantity): number | undefined {
  const { param, weight } = dial;
  const isTime = dial.unit?.endsWith('s') ?? false;
  if ((unit.endsWith('s') && !isTime) || (unit === '°' && dial.unit !== unit)) return undefined;
  if ((unit === '%' || unit === '×') && (isTime || dial.unit === 'px')) {
    return param.default * (unit === '%' ? value / 100 : value) ** Math.sign(weight);
  }
  // "Strength -10", where nothing is below zero.
  if (value < 0 && param.min >= 0) return dial.value - exact(dial, { value: -value, unit })!;
  if (unit === '×' && dial.unit === '%') return param.default * value;
  // "Opacity 50" on a scale of 0 to 1.
  const isPercent = !unit && !isTime && param.max <= 3 && value >= 10 && value <= param.max * 100;
  return readTypedNumber(`${value}${isPercent ? '%' : unit}`, param, dial.unit);
}

function relative(dial: Dial, quantity: Quantity, direction: number): number | undefined {
  const { value, weight } = dial;
  const way = (direction || Math.sign(quantity.value)) * Math.sign(weight);
  if (quantity.unit === '%') {
    const share = Math.abs(quantity.value) / 100;
    // Twice the speed is half the duration, not none of it.
    return way < 0 && weight < 0 ? value / (1 + share) : value * (1 + way * share);
  }
  if (quantity.unit !== '×') {
    const change = exact(dial, quantity);
    return change === undefined ? undefined : value + way * Math.abs(change);
  }
  // "Half as fast" and "slower by half" both halve the speed.
  const isLessened = quantity.value < 1 && direction < 0;
  return value * (isLessened ? (1 - quantity.value) ** -way : quantity.value ** way);
}

/** The value asked for, before clamping; undefined where the number does not suit the parameter. */
export function targetOf(dial: Dial, direction: number, amount: Amount): number | undefined {
  const { param, weight, value, isInterval } = dial;
  switch (amount.mode) {
    case 'steps':
      if (isInterval && value === 0) return direction * weight < 0 ? param.default : 0;
      return Math.max(isInterval ? param.step : -Infinity, stepped(dial, direction * weight * amount.steps));
    case 'limit':
      if (isInterval) return direction > 0 ? param.step : 0;
      return direction * weight > 0 ? param.max : param.min < 0 ? 0 : param.min;
    case 'to':
      return exact(dial, amount.quantity);
    case 'by':
      return relative(dial, amount.quantity, direction);
  }
}
