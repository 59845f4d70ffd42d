import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { effectIds, effects } from '../../../effects/registry';
import { applyPatch } from '../../../params/apply-patch';
import { defaultsOf } from '../../../params/spec';
import { ask } from './testing/ask';
import { loadRequests } from './testing/request-set';

describe('values', () => {
  test('degrees are in order', async () => {
    const texts = ['a bit slower', 'slower', 'much slower'];
    const [small, plain, large] = await Promise.all(
      texts.map(async (text) => Number((await ask('beam', text)).patch.duration)),
    );
    expect(1.96 < small! && small! < plain! && plain! < large!).toBe(true);
  });

  test('an extreme that is complained of or denied does not give the other extreme', async () => {
    expect((await ask('beam', 'it is totally washed out')).patch.saturation).toSatisfy(
      (to) => to > 1.2 && to < 2.2,
    );
    expect((await ask('gooey', 'not all at once')).patch.morphStagger).toSatisfy((to) => to > 50 && to < 200);
  });

  test('adds to and takes from the palette on show', async () => {
    const params = { colorVariant: 'custom', colors: ['#ff3d9a', '#ffc53d'] };
    expect((await ask('beam', 'add blue', { params })).patch).toEqual({
      colors: [...params.colors, '#0000ff'],
    });
    expect((await ask('beam', 'remove the pink', { params })).patch).toEqual({ colors: ['#ffc53d'] });
  });

  test('a general reset keeps the user’s core', async () => {
    const params = { strength: 10, core: '// mine' };
    expect((await ask('beam', 'reset', { params })).patch).toEqual({ strength: 80 });
    expect((await ask('beam', 'reset the core', { params })).patch).toEqual({ core: '' });
  });
});

describe('replies', () => {
  test('come in several pieces after the patch', async () => {
    const { types, reply } = await ask('beam', 'calmer');
    expect(types.join(' ')).toMatch(/^start params (text ){2,}done$/);
    expect(reply).toBe('Raised **Duration**. Lowered **Strength**.');
  });

  test.each([
    ['beam', 'stronger', { strength: 100 }, '**Strength** is already at its highest, 100%.'],
    ['beam', '再强一点', { strength: 100 }, '**Strength** 已经是最大值 100%。'],
    ['beam', 'fewer spikes', {}, '**Spikes** applies only when **Type** is Line.'],
    ['beam', 'brightness 3 seconds', {}, 'does not suit **Brightness**'],
    ['beam', 'what does bloom do?', {}, effects.beam.guide.params.bloomOpacity!.hint],
    ['beam', 'more', {}, 'no earlier adjustment'],
    ['beam', 'fast food near me', {}, 'nothing changed. Try “Calmer”'],
    ['beam', 'the glow is too zesty', {}, 'did not understand'],
    ['avatars', 'bigger eyes', {}, 'no control for “bigger eyes”'],
    ['image', 'darker background', {}, 'follows the theme'],
  ] as const)('%s: “%s” changes nothing, and says why', async (id, text, params, reason) => {
    expect(await ask(id, text, { params })).toMatchObject({
      patch: {},
      reply: expect.stringContaining(reason),
    });
    expect((await ask(id, text, { params })).types).not.toContain('params');
  });

  test('name the part that was skipped, as plain text', async () => {
    const { patch, reply } = await ask('beam', 'brighter, [unicorn](horn) <b>');
    expect(Object.keys(patch)).toEqual(['brightness']);
    expect(reply).toContain('did not understand “unicorn horn b”');
  });
});

describe('locks', () => {
  test('hold against a mood and a preset', async () => {
    for (const text of ['calmer', 'Whisper preset']) {
      const { patch, reply } = await ask('beam', text, { locked: ['duration'] });
      expect(patch).toHaveProperty('strength');
      expect(patch).not.toHaveProperty('duration');
      expect(reply).toContain('**Duration** is locked');
    }
  });

  test('are not lifted to meet a condition', async () => {
    expect((await ask('beam', 'more spikes', { locked: ['size'] })).patch).toEqual({});
    expect((await ask('beam', 'more spikes', { locked: ['spikes'] })).patch).toEqual({});
  });
});

describe('history', () => {
  const durationAfter = async (...said: string[]) => Number((await ask('beam', said)).patch.duration);

  test('“more” goes on the way that the last change went', async () => {
    expect(await durationAfter('slower', 'what is bloom?', 'more', 'more')).toBeGreaterThan(1.96);
    expect(await durationAfter('slower', 'the other way', 'more')).toBeLessThan(1.96);
  });

  test('“stop that” mends a complaint, and otherwise pauses', async () => {
    const patchAfter = async (...said: string[]) => (await ask('beam', said)).patch;
    expect(Object.keys(await patchAfter('the colours keep shifting', 'stop that'))).toEqual(['hueRange']);
    expect(Object.keys(await patchAfter('it is too fast', 'make it stop'))).toEqual(['duration']);
    expect(await patchAfter('it does a zorblax quux, stop that')).toEqual({});
    expect(await patchAfter('stop that')).toEqual({ paused: true });
    expect(await patchAfter('it is too fast', 'stop')).toEqual({ paused: true });
  });

  test('a bare number goes to the last parameter', async () => {
    expect(await durationAfter('duration 3s', 'make it 4')).toBe(4);
    expect(await durationAfter('faster', 'by half a second')).toBe(1.46);
  });
});

describe('a picture', () => {
  const picture = { text: '', palette: ['#101010', '#FF5500', '#8899aa'] };

  test.each(effectIds)('colours %s', async (id) => {
    const { patch, reply } = await ask(id, [{ ...picture, text: 'match this' }]);
    expect(Object.values(patch).flat()).toContain('#ff5500');
    expect(reply).toMatch(/^Took the colours from your picture/);
  });

  test('leaves room for the words that come with it', async () => {
    expect((await ask('orb', [{ ...picture, text: 'like this, but slower' }])).patch).toEqual({
      ink: '#ff5500',
      speed: 75,
    });
    expect((await ask('orb', [{ ...picture, text: 'make it blue' }])).patch).toEqual({ ink: '#0000ff' });
    expect((await ask('orb', [picture], { locked: ['ink'] })).patch).toEqual({});
  });
});

test('reads both ends of a very long message, and says so', async () => {
  const { patch, reply } = await ask(
    'orb',
    `Make it red. ${'Lorem ipsum dolor sit amet. '.repeat(700)}Make it slower.`,
  );
  expect(patch).toEqual({ ink: '#ff0000', speed: 75 });
  expect(reply).toContain('first and last sentences');
});

test('any jumble of words gives a reply, and a patch that applies as it is', async () => {
  const words = loadRequests().flatMap(({ text }) => text.split(/(?<=[ ，])/));
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 5 }, fc.string({ unit: 'binary' }));
  const message = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(' '));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...effectIds),
      fc.array(message, { minLength: 1, maxLength: 3 }),
      async (id, said) => {
        const { spec } = effects[id];
        const { patch, reply, types } = await ask(id, said);
        expect(types.at(-1)).toBe('done');
        expect(reply).toMatch(/\S/);
        expect(applyPatch(spec, defaultsOf(spec), patch)).toMatchObject({ adjusted: [], rejected: [] });
      },
    ),
    { seed: 7, numRuns: 1000 },
  );
});
