import { expect, test } from 'vitest';
import { loopFrames } from './loop';

test.each([
  [4, 30],
  [1.96, 60],
  [0.5, 30],
])('a loop of %d s at %d fps starts where it ends, and fades from there', (seconds, frameRate) => {
  const frames = loopFrames(seconds, frameRate);
  const shares = frames.map(({ tail }) => tail?.share ?? 0);
  expect(frames).toHaveLength(Math.round(seconds * frameRate));
  expect(frames[0].tail.time).toBeCloseTo(frames.at(-1).time + 1 / frameRate);
  expect([shares[0], shares[frames.length >> 1]]).toEqual([1, 0]);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
});
