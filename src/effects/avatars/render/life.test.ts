import { expect, test } from 'vitest';
import { Frame } from '../../../gl/frame';
import { defaultsOf } from '../../../params/spec';
import { spec } from '../spec';
import { Life } from './life';

const STEP = 0.01;

function bot(values = {}, lead = 0) {
  const frame = new Frame({ ...defaultsOf(spec), ...values });
  frame.width = 100;
  const life = new Life();
  const play = (seconds, pointer) =>
    Array.from({ length: Math.round(seconds / STEP) }, () => {
      frame.begin(STEP, true);
      const { uStance, uGaze, uYaw } = life.pose(frame, lead, pointer);
      return { tall: uStance[1], rise: uStance[3], yaw: uYaw, lookX: uGaze[0], shut: uGaze[2] };
    });
  const set = (patch) => (frame.values = { ...frame.values, ...patch });
  return { frame, life, play, set };
}

const most = (poses, key) => Math.max(...poses.map((pose) => pose[key]));
const largestStep = (poses, key) =>
  Math.max(...poses.slice(1).map((pose, at) => Math.abs(pose[key] - poses[at][key])));

test('a jump is 0.68 s in the air, with squash, stretch and one spin, every 8 s', () => {
  const poses = bot({ turn: 0 }).play(16);
  expect(poses.filter(({ rise }) => rise > 0).length * STEP).toBeCloseTo(2 * 0.68, 1);
  expect(most(poses, 'rise')).toBeCloseTo(26, 1);
  expect(most(poses, 'yaw')).toBeCloseTo(2 * Math.PI, 1);
  expect(most(poses, 'tall')).toBeGreaterThan(1.1);
  expect(Math.min(...poses.map(({ tall }) => tall))).toBeLessThan(0.85);
});

test.each([{ state: 'sleeping' }, { jumpEvery: 0 }, { speed: 300 }])(
  'a jump lands smoothly after %o',
  (patch) => {
    const { play, set } = bot();
    const poses = play(2.4);
    expect(poses.at(-1).rise).toBeGreaterThan(20);
    set(patch);
    poses.push(...play(1));
    expect(poses.at(-1).rise).toBe(0);
    expect(largestStep(poses, 'rise')).toBeLessThan(5);
  },
);

test('with no jumps of its own, it hops only when poked', () => {
  const { play, life } = bot({ jumpEvery: 0 });
  expect(most(play(20), 'rise')).toBe(0);
  life.poke();
  expect(most(play(1), 'rise')).toBeCloseTo(26, 1);
});

test('falling asleep closes the eyes by degrees, and they stay shut', () => {
  const { play, set } = bot({ jumpEvery: 0 });
  play(0.1);
  set({ state: 'sleeping' });
  const [first] = play(3);
  expect(first.shut).toBeLessThan(0.1);
  expect(play(10).every(({ shut, rise }) => shut === 1 && rise === 0)).toBe(true);
});

test('bots with different leads blink out of step', () => {
  const [a, b] = [0, 123.4].map((lead) =>
    bot({ jumpEvery: 0 }, lead)
      .play(60)
      .map(({ shut }) => shut > 0.9),
  );
  const blinking = a.filter(Boolean).length;
  expect(blinking).toBeGreaterThan(50);
  expect(a.filter((isShut, at) => isShut && b[at]).length).toBeLessThan(blinking / 4);
});

test('it looks towards the pointer', () => {
  const { play } = bot({ jumpEvery: 0 });
  for (const side of [-1, 1]) {
    const { lookX, yaw } = play(1, [side * 200, 0]).at(-1);
    expect(lookX * side).toBeGreaterThan(3);
    expect(yaw * side).toBeGreaterThan(0.25);
  }
});
