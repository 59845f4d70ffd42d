import { describe, expect, it } from 'vitest';
import { effects } from '../../effects/registry';
import { setParams } from '../testing/mock-model';
import { APIS, mockedModel } from '../testing/model-turn';

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

describe.each(APIS)('a turn on %s', (api) => {
  it('makes one call, and streams the reply whole', async () => {
    const reply = 'Slower "now"\n再柔和一点 🌊🌊🌊🌊🌊🌊🌊';
    const { ask, mock } = await mockedModel(api, [setParams({ duration: 3.2, strength: 55 }, reply)]);
    const { patches, text, events, last } = await ask();
    expect(patches).toEqual([{ duration: 3.2 }, { strength: 55 }]);
    expect(text).toBe(reply);
    const pieces = events.filter(({ type }) => type === 'text');
    expect(pieces.length).toBeGreaterThan(3);
    expect(pieces.every((piece) => piece.text.isWellFormed())).toBe(true);
    expect(mock.requests).toHaveLength(1);
    const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, costUsd } = last.usage;
    expect(outputTokens).toBe(100);
    expect(cacheReadTokens + cacheWriteTokens).toBeGreaterThan(1000);
    expect(costUsd * 1e6).toBeCloseTo(
      inputTokens * 5 + 2500 + cacheReadTokens * 0.5 + cacheWriteTokens * 6.25,
    );
  });

  it('sends a value as soon as it is complete, and no sooner', async () => {
    const { open, opened } = gate();
    const { ask } = await mockedModel(api, [
      { calls: [['{"patch":{"duration":3,"strength":5', opened, '5},"reply":"Ok"}']] },
    ]);
    const { patches } = await ask({}, { onEvent: ({ type }) => type === 'params' && open() });
    expect(patches).toEqual([{ duration: 3 }, { strength: 55 }]);
  });

  it('holds a conditional value for its condition, and a reply for its patch', async () => {
    const { ask } = await mockedModel(api, [
      { calls: ['{"reply":"A line.","patch":{"spikes":1.5,"size":"line"}}'] },
    ]);
    const { events } = await ask();
    expect(events.slice(2, -1)).toEqual([
      { type: 'params', patch: { spikes: 1.5, size: 'line' } },
      { type: 'text', text: 'A line.' },
    ]);
  });

  it('takes colours in any spelling', async () => {
    const colors = ['Tomato', 'rgb(124 58 237)', 'oklch(1 0 0)'];
    const { ask, mock } = await mockedModel(api, [setParams({ colorVariant: 'custom', colors })]);
    expect((await ask()).changed.colors).toEqual(['#ff6347', '#7c3aed', '#ffffff']);
    expect(mock.requests).toHaveLength(1);
  });

  it('drops a reply that may be untrue, and tells the model exactly what happened', async () => {
    const patch = { length: 20, size: 'line', duration: 99, strength: 10, wobble: 1 };
    const first = { ...setParams(patch, 'All done!'), thinking: 'Let me think about this.' };
    const { ask, told } = await mockedModel(api, [first, { text: 'Six seconds is the most.' }]);
    const { text, changed, last } = await ask({ locked: ['strength'] });
    expect(text).toBe('Six seconds is the most.');
    expect(changed).toEqual({ size: 'line', duration: 6 });
    expect(last.usage.outputTokens).toBe(200);
    expect(JSON.parse(told())).toEqual({
      applied: { duration: 6, size: 'line' },
      adjusted: [{ key: 'duration', value: 6, reason: 'lowered to the maximum, 6' }],
      rejected: [
        { key: 'strength', reason: 'is locked' },
        { key: 'wobble', reason: 'is not a parameter of this effect' },
        { key: 'length', reason: 'applies only when size is md or sm' },
      ],
      replyShown: false,
    });
  });

  it('stops after four hops, and says what really changed', async () => {
    const { ask, mock } = await mockedModel(api, [setParams({ duration: 3, spikes: 2 }, 'Spiky!')]);
    const { text } = await ask();
    expect(mock.requests).toHaveLength(4);
    expect(text).toBe('Changed: Duration 1.96 → 3 s. Spikes applies only when size is line.');
  });

  it.each([
    [{ calls: ['{"patch":{"size":"line","spikes":2,oops}}'] }, 'not valid JSON'],
    [{ calls: ['{"patch":{"size":"line","spikes":2},"reply":7}'] }, 'The input must be'],
    [{ calls: ['{"duration":3}'] }, 'inside patch'],
    [{ calls: [''] }, 'not valid JSON'],
    [{ ...setParams({ duration: 3 }), toolName: 'other' }, 'The only tool'],
  ])('takes back the invalid call %j, and lets the model try again', async (bad, complaint) => {
    const { ask, told } = await mockedModel(api, [bad, setParams({ strength: 40 }, 'Fainter.')]);
    const { changed, text } = await ask();
    expect({ changed, text }).toEqual({ changed: { strength: 40 }, text: 'Fainter.' });
    expect(told()).toContain(complaint);
  });

  it('takes several calls at once', async () => {
    const calls = [setParams({ duration: 3 }, 'Slower.'), setParams({ strength: 40 }, 'Fainter.')].flatMap(
      (each) => each.calls,
    );
    const { ask } = await mockedModel(api, [{ calls }]);
    expect(await ask()).toMatchObject({
      changed: { duration: 3, strength: 40 },
      text: 'Slower.\n\nFainter.',
    });
  });

  it('counts a core’s lines as it grows, and never sends one that may not end', async () => {
    const core = effects.beam.stockCore.trim().replace('.34', '.5');
    const endless = core.replace('return', 'while (true) {}\n  return');
    const { ask, told } = await mockedModel(api, [setParams({ core: endless }), setParams({ core })]);
    const { patches, events } = await ask();
    expect(patches).toEqual([{ core }]);
    expect(told()).toMatch(/Line \d+: A while loop may never end/);
    expect(events.map(({ meta }) => meta)).toEqual(expect.arrayContaining(['1 line', '2 lines', '5 lines']));
  });

  it('does not take a failed core for a repair of itself', async () => {
    const { ask, told } = await mockedModel(api, [
      setParams({ core: 'x' }, 'Fixed!'),
      { text: 'I could not.' },
    ]);
    expect((await ask({ params: { core: 'x' }, coreError: 'Line 1: no' })).text).toBe('I could not.');
    expect(told()).toContain('the source that failed');
  });

  it('aborts the model call on Stop, keeps what has arrived, and bills an estimate', async () => {
    const { ask, mock } = await mockedModel(api, [{ calls: ['{"patch":{"duration":3,'], ends: 'never' }]);
    const stop = new AbortController();
    const { last, changed } = await ask(
      {},
      { signal: stop.signal, onEvent: ({ type }) => type === 'params' && stop.abort() },
    );
    expect(changed).toEqual({ duration: 3 });
    expect(last).toMatchObject({ type: 'done', stopped: true });
    expect(last.usage.outputTokens).toBeGreaterThanOrEqual(12);
    expect(last.usage.costUsd).toBeGreaterThan(0.01);
    await expect.poll(() => mock.requests[0].isClosed).toBe(true);
  });
});

it('goes on after a paused turn', async () => {
  const { ask } = await mockedModel('anthropic', [
    { text: 'One.', stop: 'pause_turn' },
    { text: 'Two.', stop: 'stop_sequence' },
  ]);
  expect(await ask()).toMatchObject({ text: 'One.\n\nTwo.', last: { type: 'done' } });
});

it.each(['ollama', 'qwen', 'uncounted'] as const)('understands the %s dialect', async (dialect) => {
  const calls = [...setParams({ duration: 99 }).calls, ...setParams({ strength: 40 }).calls];
  const { ask } = await mockedModel('openai', [
    { calls, dialect },
    { text: 'Done.', dialect },
  ]);
  const { changed, text, last } = await ask();
  expect({ changed, text }).toEqual({ changed: { duration: 6, strength: 40 }, text: 'Done.' });
  expect(last.usage.costUsd).toBeGreaterThan(0.01);
});
