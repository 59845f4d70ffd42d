import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effectIds, effects } from '../effects/registry';
import { readValues } from '../params/apply-patch';
import { createLook, LookError } from '../params/look';
import { checkFileSize, readLookFile, writeLookFile } from './look-file';
import { lookFileV1, lookV1 } from './testing/samples';

const readOne = (text) => readLookFile(text).readings[0];
const withValues = (values) => JSON.stringify({ ...lookV1, values: { ...lookV1.values, ...values } });
const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());

test('a version 1 file opens whole', () => {
  expect(readOne(lookFileV1).look).toMatchObject(lookV1);
});

test.each(effectIds)('every preset of %s survives a file exactly, with all its values', (id) => {
  const { spec, guide } = effects[id];
  const looks = guide.presets.map(({ name, values: some }) => {
    const { values } = readValues(spec, some);
    return createLook(id, values, { name, host: guide.host(values), theme: 'dark' });
  });
  const text = writeLookFile(looks);
  expect(Object.keys(JSON.parse(text)[0].values)).toEqual(Object.keys(spec));
  expect(readLookFile(text)).toEqual({ readings: looks.map((look) => ({ look, notes: [] })), skipped: [] });
});

test.each(
  Object.entries({
    'a byte-order mark': '\ufeff' + lookFileV1,
    CRLF: lookFileV1.replaceAll('\n', '\r\n'),
    'another key order': JSON.stringify(reversed({ ...lookV1, values: reversed(lookV1.values) })),
    'numbers and switches as strings': JSON.stringify(lookV1, (_, value) =>
      /number|boolean/.test(typeof value) ? `${value}` : value,
    ),
    'stray spaces in its name': JSON.stringify({ ...lookV1, name: ' Search\u00a0box\n搜索\0' }),
    'units and decimal commas': withValues({ duration: '3,2 s', strength: '55%', hueShift: '−30°' }),
    'other spellings of colours': withValues({ colors: 'FF5A1F, rgb(0, 82, 255)', colorVariant: 'Custom' }),
  }),
)('a file with %s reads as the clean one', (_, text) => {
  expect(readOne(text)).toEqual(readOne(lookFileV1));
});

test('whatever is changed or skipped is listed, and the rest is kept', () => {
  const { length, ...values } = { ...lookV1.values, strength: 400, duration: 'slow', sparkle: 1 };
  const host = { ...lookV1.host, width: 5, radii: [1, 2] };
  const { look, notes } = readOne(JSON.stringify({ ...lookV1, values, host, theme: 'sepia', author: 'x' }));
  expect(look.values).toMatchObject({
    strength: 100,
    duration: effects.beam.spec.duration.default,
    radius: 28,
  });
  expect(look.host).toEqual({ width: 16, height: 56, text: 'Search products', fill: '' });
  for (const key of [
    'strength',
    'duration',
    'sparkle',
    'length',
    'host.width',
    'host.radii',
    'theme',
    'author',
  ]) {
    expect(notes.join('\n')).toContain(key);
  }
});

test.each([
  ['duration', '1'.repeat(1e6) + '!'],
  ['colors', 'a('.repeat(1e5)],
])('a huge %s that is nonsense is skipped', (key, value) => {
  expect(readOne(withValues({ [key]: value })).notes).toEqual([expect.stringContaining(`Skipped “${key}”`)]);
});

test('one bad look does not spoil the others', () => {
  const { readings, skipped } = readLookFile(JSON.stringify([{ ...lookV1, effect: 'fire' }, lookV1]));
  expect(readings).toHaveLength(1);
  expect(skipped).toEqual(['Skipped look 1. There is no effect called “fire”.']);
});

test.each([
  ['', /empty/],
  ['[]', /no looks/],
  [lookFileV1.slice(0, 200), /not valid JSON/],
  ['\ufffdPNG\r\n\0', /not JSON text in UTF-8/],
  ['{"name":"app","version":"2.0.0"}', /not a Sheen Studio look/],
  [JSON.stringify({ ...lookV1, version: 2 }), /newer Sheen Studio/],
  [JSON.stringify({ ...lookV1, effect: '__proto__' }), /no effect called/],
  [JSON.stringify(Array(501).fill(0)), /limit is 500/],
])('wrong file %# gets its cause', (text, cause) => {
  expect(() => readLookFile(text)).toThrow(cause);
});

test('a file over 5 MB is refused by its size', () => {
  checkFileSize(5_000_000);
  expect(() => checkFileSize(5_000_001)).toThrow('It is 5.1 MB, and the limit is 5 MB.');
});

test('any JSON in any field gives a look or a LookError', () => {
  const keys = fc.constantFrom(...Object.keys(lookV1));
  const awkward = fc.oneof(fc.jsonValue(), fc.constant({ toString: 1, radii: [{ toString: 1 }, 1, 1, 1] }));
  const property = fc.property(keys, awkward, (key, value) => {
    try {
      expect(readOne(JSON.stringify({ ...lookV1, [key]: value })).look.effect).toBe('beam');
    } catch (error) {
      expect(error).toBeInstanceOf(LookError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
