import { expect, test } from 'vitest';
import { ThumbnailBudget } from './thumbnail-budget';

/** The numbers allowed in turn, on a 60 Hz screen where the stage and each thumbnail cost this many ms. */
function simulate(stage: (sample: number) => number, each: number) {
  const budget = new ThumbnailBudget(7);
  let playing = 0;
  return Array.from(
    { length: 100 },
    (_, sample) => (playing = budget.next(Math.max(16.7, stage(sample) + playing * each))),
  );
}

test('a quick machine plays them all, through a hiccup', () => {
  expect(new Set(simulate((sample) => (sample === 50 ? 40 : 2), 0.3).slice(4))).toEqual(new Set([7]));
});

test('a slow one settles on as many as fit', () => {
  const counts = simulate(() => 10, 4);
  expect(counts.filter((count) => count === 1).length).toBeGreaterThan(90);
});

test('a slow start is not taken for the stage’s own pace', () => {
  expect(simulate((sample) => (sample < 3 ? 60 : 10), 4).slice(10, 40)).toEqual(Array(30).fill(1));
});

test('they give way when the stage grows heavier', () => {
  expect(simulate((sample) => (sample < 20 ? 2 : 20), 2).slice(30, 60)).toEqual(Array(30).fill(0));
});
