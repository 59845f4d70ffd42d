import { expect, test } from 'vitest';
import { paletteOf } from './palette';

const pixels = (...runs) =>
  Uint8ClampedArray.from(runs.flatMap(([count, rgba]) => Array(count).fill(rgba).flat()));

test('a logo gives its colours, and not its white ground, specks or hidden pixels', () => {
  const logo = pixels(
    [800, [255, 255, 255, 255]],
    [300, [0, 255, 0, 0]],
    [60, [34, 211, 238, 255]],
    [120, [124, 58, 237, 255]],
    [20, [130, 66, 240, 255]],
    [1, [255, 0, 0, 255]],
  );
  expect(paletteOf(logo)).toEqual(['#7c3aed', '#22d3ee']);
});

test('a grey picture gives its greys, and an empty one nothing', () => {
  expect(paletteOf(pixels([9, [200, 200, 200, 255]], [5, [20, 20, 20, 255]]))).toEqual([
    '#c8c8c8',
    '#141414',
  ]);
  expect(paletteOf(pixels([9, [0, 0, 0, 0]]))).toEqual([]);
});
