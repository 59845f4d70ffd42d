import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../server/node/server';
import { newTurn, play, QUICK, sendTo } from '../testing/play';
import { remoteAgent } from '../../../agent/client/remote';

const TURNS = 500;
const AT_ONCE = 25;

const step = fc.oneof(
  fc
    .constantFrom('ha', 'ha', '柔和', '🌈', '\n\n', 'data: x\r\n', '**bold** ')
    .map((text) => ({ type: 'text', text })),
  fc.integer({ min: 0, max: 100 }).map((strength) => ({ type: 'params', patch: { strength } })),
  fc.boolean().map((reverse) => ({ type: 'params', patch: { reverse } })),
);
/** A connection is cut after this many bytes, of its request (if negative) or of its response. */
const cut = fc.oneof({ weight: 5, arbitrary: fc.nat(1800) }, fc.integer({ min: -600, max: -1 }));
const plan = fc.record({
  steps: fc.array(step, { minLength: 10, maxLength: 30 }),
  cuts: fc.array(cut, { minLength: 1, maxLength: 3 }),
});

/** Stands between client and server, and breaks each connection after the next count of bytes. */
async function startCutter(port, cuts) {
  let made = 0;
  const cutter = createServer((client) => {
    const server = connect(port, '127.0.0.1');
    const planned = cuts.shift() ?? Infinity;
    const relay = (from, to, left) =>
      from
        .on('data', (bytes) => {
          if (left < 0) return;
          to.write(bytes.subarray(0, left));
          if ((left -= bytes.length) >= 0) return;
          made++;
          client.end();
          server.end();
        })
        .on('error', () => {})
        .on('close', () => to.end());
    relay(client, server, planned < 0 ? -planned : Infinity);
    relay(server, client, planned < 0 ? Infinity : planned);
  });
  await once(cutter.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${cutter.address().port}`, close: () => (cutter.close(), made) };
}

test(`${TURNS} turns cut at random bytes end as the uncut ones do, and each runs once`, async () => {
  const plans = fc.sample(plan, { seed: 4, numRuns: TURNS, unbiased: true });
  let runs = 0;
  const provider = {
    name: 'tuner',
    async *respond({ messages }) {
      runs++;
      for (const event of plans[messages.at(-1).text].steps) yield await setImmediate(event);
    },
  };
  const folder = mkdtempSync(join(tmpdir(), 'sheen-cuts-'));
  const server = await startServer({ PORT: '0', SHEEN_DATA_DIR: folder }, { provider, log() {} });
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));

  async function outcome(url, index) {
    const { reply, state, applied, values } = await play(remoteAgent(sendTo(url), QUICK), newTurn(`${index}`))
      .ended;
    return { index, reply, state, applied, values };
  }

  let cutsMade = 0;
  const waiting = plans.entries();
  async function work() {
    for (const [index, { cuts }] of waiting) {
      const cutter = await startCutter(new URL(server.url).port, cuts);
      const [whole, broken] = await Promise.all([outcome(server.url, index), outcome(cutter.url, index)]);
      const made = cutter.close();
      cutsMade += made;
      expect(whole.state).toBe('done');
      expect(broken).toEqual(whole);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  expect(runs).toBe(TURNS * 2);
  expect(cutsMade).toBeGreaterThan(TURNS);
});
