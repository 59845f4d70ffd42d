import { describe, expect, test } from 'vitest';
import { effectIds, effects } from '../../effects/registry';
import { readValues } from '../../params/apply-patch';
import { isLive } from '../../params/conditions';
import { defaultsOf } from '../../params/spec';
import { changesBetween } from '../../params/values';
import { vary } from './vary';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

describe.each(effectIds)('%s', (id) => {
  const effect = effects[id];
  const { spec, guide } = effect;
  const start = defaultsOf(spec);
  const all = (reach, locked = []) => SEEDS.flatMap((seed) => vary(effect, start, locked, reach, seed));

  test('there are six valid looks, each different in something that shows', () => {
    for (const seed of SEEDS) {
      const looks = vary(effect, start, [], 'near', seed);
      expect(new Set([start, ...looks].map((look) => JSON.stringify(look))).size).toBe(7);
      for (const look of looks) {
        expect(readValues(spec, look).values).toEqual(look);
        for (const { key } of changesBetween(start, look)) expect(isLive(spec, look, key), key).toBe(true);
      }
    }
  });

  test('locked and steady parameters stay', () => {
    const locked = Object.keys(spec).filter((_, at) => at % 2);
    const moved = all('far', locked).flatMap((look) => changesBetween(start, look));
    expect(moved.filter(({ key }) => locked.includes(key) || guide.params[key].steady)).toEqual([]);
  });

  test('far is further than near', () => {
    const size = ({ key, from, to }) =>
      spec[key].kind === 'range' ? Math.abs(to - from) / (spec[key].max - spec[key].min) : 1;
    const distance = (reach) =>
      all(reach)
        .flatMap((look) => changesBetween(start, look))
        .reduce((sum, change) => sum + size(change), 0);
    expect(distance('far')).toBeGreaterThan(distance('near') * 1.3);
  });
});

test('the user’s own colours are never replaced, and near looks keep showing them', () => {
  const { values } = readValues(effects.beam.spec, { colorVariant: 'custom', colors: ['#ff5a1f'] });
  for (const seed of SEEDS) {
    for (const look of vary(effects.beam, values, [], 'far', seed)) expect(look.colors).toEqual(['#ff5a1f']);
    for (const look of vary(effects.beam, values, [], 'near', seed)) expect(look.colorVariant).toBe('custom');
  }
});
