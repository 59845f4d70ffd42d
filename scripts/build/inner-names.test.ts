import { expect, test } from 'vitest';
import { effects } from '../../src/effects/registry';
import { innerNames } from './inner-names';

test('no parameter or option is shortened, since those are looked up by their text', () => {
  const words = Object.values(effects).flatMap(({ spec }) =>
    Object.entries(spec).flatMap(([key, param]) => [key, ...(param.options ?? [])]),
  );
  expect(words).toContain('strength');
  expect(words.filter((word) => innerNames.test(word))).toEqual([]);
});
