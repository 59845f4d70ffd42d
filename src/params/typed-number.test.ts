import { expect, test } from 'vitest';
import { range } from './spec';
import { readTypedNumber } from './typed-number';

const RANGES = {
  '': range(0, 2, 0.05, 1),
  '%': range(0, 100, 1, 80),
  '×': range(0.5, 2, 0.05, 1),
  s: range(0.5, 6, 0.02, 2),
  ms: range(80, 1200, 10, 550),
  px: range(0, 120, 1, 20),
  '°': range(-180, 180, 5, 0),
};

test.each([
  ['0,5', '', 0.5],
  [' .5 ', '', 0.5],
  ['1.', '', 1],
  ['50%', '%', 50],
  ['50 %', '', 0.5],
  ['150%', '×', 1.5],
  ['1.5x', '×', 1.5],
  ['0.5×', '%', 50],
  ['2s', 's', 2],
  ['2 秒', 's', 2],
  ['500 ms', 's', 0.5],
  ['0,6s', 'ms', 600],
  ['1,200', 'ms', 1200],
  ['1 200', 'ms', 1200],
  ['1,200', 's', 1.2],
  ['12px', 'px', 12],
  ['12 PX', 'px', 12],
  ['−30', '°', -30],
  ['– 30°', '°', -30],
  ['+45deg', '°', 45],
  ['１．５', '', 1.5],
  ['５０％', '%', 50],
  ['1e2', '%', 100],
])('%j on a control in %j means %d', (typed, unit, meant) => {
  expect(readTypedNumber(typed, RANGES[unit], unit)).toBe(meant);
});

test.each(['', ' ', 'abc', '1.2.3', '1,2,3', '1 2', '5 apples', '--3', '0x10', '1e999', '2constructor', '.'])(
  '%j is no number',
  (typed) => expect(readTypedNumber(typed, RANGES[''])).toBeUndefined(),
);
