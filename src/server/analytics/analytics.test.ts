import { appendFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { runTurn } from '../../agent/run-turn';
import { setParams } from '../../agent/testing/mock-model';
import { mockedModel, requestFor, watchTurn } from '../../agent/testing/model-turn';
import { temporaryFolder } from '../testing/folder';
import { analyticsPath, fileSink, readRecords } from './file-sink';
import { withAnalytics } from './with-analytics';
import { redact } from './redact';
import { tallyUnmet } from './unmet';

it.each([
  ['mail jo.o’neil+x@mail.example.co.uk now', 'mail [email] now'],
  ['ｊｏ＠example.com', '[email]'],
  ['like https://a.example/x?token=1 or www.example.com or example.io/me', 'like [url] or [url] or [url]'],
  ['see 10.1.2.3:8080/x', 'see [url]'],
  ['call +44 (0)20 7946 0958 or 555.867.5309', 'call [phone] or [phone]'],
  ['电话１３８００１３８０００谢谢', '电话[phone]谢谢'],
  ['ask @jo_doe or @jo.doe', 'ask [handle] or [handle]'],
  ['sk-ant-api03-abcdef AKIAIOSFODNN7EXAMPLE eyJhbGciOi.eyJzdWIi.c2ln', '[key] [key] [key]'],
  ['password: hunter2', 'password: [key]'],
  ['jo\u200b@example.com\n\u001b[2J', '[email] [2J'],
])('redacts %s', (text, redacted) => expect(redact(text)).toBe(redacted));

it.each([
  'slower, 3.2 s, #7c3aed and #112233 at 480 x 56',
  'try 0.25 0.5 0.75, e.g. processingDuration',
  'rgb(124, 58, 237)',
  '再柔和一点',
])('leaves %s alone', (text) => expect(redact(text)).toBe(text));

it('cuts after it redacts', () => {
  expect(redact(`${'🌊'.repeat(290)} someone@example.com and more`)).toBe(`${'🌊'.repeat(290)} [email] a`);
});

async function observe(answer, sink) {
  const { provider } = await mockedModel('anthropic', [answer]);
  const request = requestFor({
    turnId: 'my-turn',
    messages: [{ role: 'user', text: 'calmer, jo@example.com' }],
  });
  return watchTurn(request, withAnalytics(runTurn(request, { provider }), request, sink));
}

it('records a turn with nothing that identifies it', async () => {
  const write = vi.fn();
  await observe(setParams({ duration: 3, strength: 50 }), { write });
  expect(write).toHaveBeenCalledExactlyOnceWith({
    format: 1,
    day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    effect: 'beam',
    provider: 'claude-opus-5',
    outcome: 'changed',
    changes: 2,
    images: 0,
    inputTokens: expect.any(Number),
    outputTokens: 100,
    latencyMs: expect.any(Number),
    costUsd: expect.any(Number),
    request: 'calmer, [email]',
  });
});

it.each([() => JSON.parse(''), () => Promise.reject(new Error('full')), () => new Promise(() => {})])(
  'leaves the turn alone when a write fails or hangs',
  async (write) => expect((await observe({ text: 'Hi.' }, { write })).last.type).toBe('done'),
);

it('lists the commonest unmet requests, from format 1 and past lines that it cannot read', async () => {
  const { path: folder, remove } = await temporaryFolder();
  onTestFinished(remove);
  const write = (request, outcome) => fileSink(folder).write({ format: 1, effect: 'beam', request, outcome });
  await write('add sound', 'unchanged');
  await write('Make it 3D!', 'unchanged');
  await write('make it 3d', 'unchanged');
  await write('calmer', 'changed');
  appendFileSync(analyticsPath(folder), '{"format":2}\r\n{"form');
  expect(await tallyUnmet(readRecords(folder))).toEqual({
    turns: 4,
    unreadable: 2,
    unmet: [
      { count: 2, effect: 'beam', request: 'Make it 3D!' },
      { count: 1, effect: 'beam', request: 'add sound' },
    ],
  });
});
