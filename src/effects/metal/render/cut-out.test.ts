import { expect, test } from 'vitest';
import { cutOut, survey } from './cut-out';

const COLORS = {
  ' ': [0, 0, 0, 0],
  '.': [255, 255, 255, 255],
  ',': [250, 252, 249, 255],
  '#': [0, 0, 0, 255],
  y: [255, 220, 60, 255],
};

/** The mask as text: a space where it is clear, `o` where it is solid and `x` where that is darker. */
function cut(rows) {
  const data = new Uint8ClampedArray([...rows.join('')].flatMap((letter) => COLORS[letter]));
  const width = rows[0].length;
  cutOut({ data, width }, survey({ data, width }));
  const letter = (at) => (data[at * 4 + 3] === 0 ? ' ' : data[at * 4] > 100 ? 'x' : 'o');
  return rows.map((row, y) => [...row].map((_, x) => letter(y * width + x)).join(''));
}

test.each([
  ['black on noisy white', ['     ', ' .,. ', ' ,#. ', ' ..# ']],
  ['yellow on white', ['     ', ' ... ', ' .y. ', ' ..y ']],
  ['white on black', ['     ', ' ### ', ' #.# ', ' ##. ']],
])('%s is cut from its paper', (_, rows) => {
  expect(cut(rows)).toEqual(['     ', '     ', '  o  ', '   o ']);
});

test('a plain rectangle stays whole', () => {
  expect(cut(['    ', ' ## ', ' ## '])).toEqual(['    ', ' oo ', ' oo ']);
});

test('a logo with a shape of its own keeps it, and its darker parts', () => {
  expect(cut(['     ', '  #  ', ' #.# '])).toEqual(['     ', '  x  ', ' xox ']);
});
