import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startMockAgent } from '../../../../e2e/mock/server';
import { play, QUICK, sendTo } from '../testing/play';
import { pauseBefore, TIMING } from '../../../agent/client/backoff';
import { remoteAgent } from '../../../agent/client/remote';

let mock;
beforeEach(async () => void (mock = await startMockAgent()));
afterEach(() => mock.close());

const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 2 });

async function begin(timing = QUICK, send = sendTo(mock.url)) {
  const client = play(remoteAgent(send, timing));
  return { ...client, server: await mock.next(), sees: (text) => until(() => client.turn.reply === text) };
}

test('CRLF, comments and multi-line data read the same when cut at any byte', async () => {
  const bytes = new TextEncoder().encode(
    '\ufeff: hello\r\n\r\nid: 1\r\ndata: {"type": "text",\r\ndata: "text": "柔和 🌈"}\r\n\r\n' +
      ': beat\n\nid: 2\rdata: {"type":"text","text":"!"}\r\rid: 3\ndata: {"type":"done"}\n\n',
  );
  for (let cut = 0; cut <= bytes.length; cut++) {
    const body = ReadableStream.from([bytes.slice(0, cut), bytes.slice(cut)]);
    const send = async () => new Response(body, { headers: { 'content-type': 'text/event-stream' } });
    expect(await play(remoteAgent(send)).ended).toMatchObject({ reply: '柔和 🌈!', state: 'done' });
  }
});

test('the same token twice is shown twice, and a replayed event once', async () => {
  const { server, ended, sees } = await begin();
  server.ignoresLastEventId = true;
  server.text('ha', 'ha');
  await sees('haha');
  server.drop().text('ha').done();
  expect((await ended).reply).toBe('hahaha');
});

test('drops with no event between them resume after the last id, with one POST', async () => {
  const { server, ended, sees } = await begin();
  server.start().text('one ');
  await sees('one ');
  server.resumeFaults = ['drop', 502, 'drop'];
  server.drop().patch({ duration: 3 }).text('two').done();
  expect(await ended).toMatchObject({ reply: 'one two', state: 'done', values: { duration: 3 } });
  expect(mock.methods()).toEqual(['POST', 'GET', 'GET', 'GET', 'GET']);
  expect(mock.requests.slice(1).map(({ headers }) => headers['last-event-id'])).toEqual(['2', '2', '2', '2']);
});

test('pauses double up to a limit, with jitter', () => {
  for (const [attempt, longest] of [
    [0, 250],
    [1, 500],
    [3, 2000],
    [11, 10_000],
  ]) {
    const pauses = Array.from({ length: 50 }, () => pauseBefore(attempt, TIMING));
    expect(Math.min(...pauses)).toBeGreaterThanOrEqual(longest / 2);
    expect(Math.max(...pauses)).toBeLessThanOrEqual(longest);
    expect(new Set(pauses).size).toBeGreaterThan(40);
  }
});

test.each(['close', 'goSilent'])('a stream that ends by %s is resumed', async (fault) => {
  const { server, ended, sees } = await begin({ ...QUICK, silence: 300 });
  server.text('one ');
  await sees('one ');
  server[fault]().text('two').done();
  expect(await ended).toMatchObject({ reply: 'one two', state: 'done' });
});

test.each(['close', 'drop', 'goSilent'])(
  'without ids, %s leaves a cut reply and no second request',
  async (fault) => {
    const timing = { ...QUICK };
    const { server, ended, sees, turn } = await begin(timing);
    // Only the wait that follows the first event is short.
    Object.defineProperty(timing, 'lastSilence', { get: () => (turn.reply ? 50 : QUICK.lastSilence) });
    server.hasIds = false;
    server.text('one ');
    await sees('one ');
    server[fault]();
    expect(await ended).toMatchObject({ reply: 'one ', state: 'cut' });
    expect(mock.methods()).toEqual(['POST']);
  },
);

test('a server with no resume route is never sent the request twice', async () => {
  const { server, ended } = await begin();
  server.hasIds = false;
  server.drop();
  expect((await ended).state).not.toBe('done');
  expect(mock.methods()).toEqual(['POST', 'GET']);
});

test.each([
  ['has forgotten the turn', () => mock.forgetTurns()],
  ['stays down', (server) => (server.resumeFaults = Array(99).fill(503))],
])('a reply is cut off when the server %s', async (_, fail) => {
  const { server, ended, sees } = await begin();
  server.text('one');
  await sees('one');
  fail(server);
  server.drop();
  expect(await ended).toMatchObject({ reply: 'one', state: 'cut' });
  expect(mock.methods().filter((method) => method === 'POST')).toHaveLength(1);
});

test('a request that never arrived is sent again, once the server has said so', async () => {
  const send = vi.fn(sendTo(mock.url)).mockRejectedValueOnce(new TypeError('Failed to fetch'));
  const { server, ended } = await begin(QUICK, send);
  server.text('here').done();
  expect((await ended).reply).toBe('here');
  expect(mock.methods()).toEqual(['GET', 'POST']);
});

test('a server that cannot be reached is said to be so', async () => {
  const { failure } = await play(remoteAgent(() => Promise.reject(new TypeError('Failed')), QUICK)).ended;
  expect(failure.message).toBe('The agent could not be reached. Check your connection.');
});

test.each([
  [200, 'The agent’s address answered with something other than a reply (200).'],
  [502, 'The agent’s server is not answering just now (502).'],
])('HTML with status %i gives a plain message', async (status, message) => {
  const { server, ended } = await begin();
  server.refuse(status, '<html><h1>nginx</h1></html>');
  expect(await ended).toMatchObject({ state: 'failed', reply: '', failure: { message } });
});

test('the valid part of a bad patch applies', async () => {
  const { server, ended, turn } = await begin();
  server.hasIds = false;
  const patch = '{"__proto__":{"length":5},"nope":1,"reverse":null,"size":7,"strength":1e99,"duration":3}';
  server.write(`data: {"type":"params","patch":${patch}}\n\n`).patch(null).patch('x').patch([1]).done();
  expect((await ended).values).toEqual({ ...turn.before, strength: 100, duration: 3 });
  expect({}.length).toBeUndefined();
});

test('other back ends’ event names are read, and unknown or broken events are skipped', async () => {
  const { server, ended } = await begin();
  server.hasIds = false;
  server.write('data: not json\n\ndata: null\n\nevent: text\ndata: {"text":"a"}\n\n');
  server.send(
    { type: 'later' },
    { type: 'text', text: 5 },
    { type: 'token', content: 'b' },
    { type: 'stop' },
  );
  expect(await ended).toMatchObject({ reply: 'ab', state: 'done' });
});

test('Stop ends the turn on the server, keeps the text so far and learns the cost', async () => {
  const { server, ended, sees, stop } = await begin();
  server.text('one');
  await sees('one');
  stop();
  server.text(' late');
  expect(await ended).toMatchObject({
    reply: 'one',
    state: 'stopped',
    receipt: { usage: { costUsd: 0.004 } },
  });
  expect(server.isStopped).toBe(true);
});
