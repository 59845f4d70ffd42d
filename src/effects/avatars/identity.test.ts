import { expect, test } from 'vitest';
import { identityOf } from './identity';

test('names keep the bots that they were first given', () => {
  const bots = ['Ada', 'basil@example.com', '小明', '🦊'].map(identityOf);
  expect(bots.map(({ type, hue }) => `${type} ${hue.toFixed(3)}`)).toMatchInlineSnapshot(`
    [
      "alien 0.516",
      "alien 0.366",
      "star 0.692",
      "alien 0.413",
    ]
  `);
});

test('a name is the same however it is typed', () => {
  for (const typed of [' zoë  LEE ', 'Zoe\u0308 Lee', 'Ｚｏë Ｌｅｅ']) {
    expect(identityOf(typed)).toEqual(identityOf('Zoë Lee'));
  }
  expect(identityOf('  ')).toEqual(identityOf(''));
});

test('names that differ by a digit spread over every shape', () => {
  const byType = new Map();
  for (let index = 0; index < 1800; index++) {
    const { type } = identityOf(`user${index}`);
    byType.set(type, (byType.get(type) ?? 0) + 1);
  }
  expect(byType.size).toBe(18);
  expect(Math.min(...byType.values())).toBeGreaterThan(65);
});
