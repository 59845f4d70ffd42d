// One server under load, in a process of its own so that its memory is its own.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Provider } from '../../src/agent/provider';
import { startServer } from '../../src/server/node/server';
import { KEEP_MS, LEAST_TOKENS, TOKEN_MS, type Command } from './script';

let isHolding = false;

/** Counts aloud, slowly, for as long as the turns are held open. A probe gets no tokens. */
const counter: Provider = {
  name: 'counter',
  async *respond({ messages }) {
    if (messages[0]!.text === 'probe') return;
    for (let count = 0; isHolding || count < LEAST_TOKENS; count++) {
      await sleep(count ? TOKEN_MS : Math.random() * TOKEN_MS);
      yield { type: 'text', text: `${count} ` };
    }
  },
};

const { url } = await startServer(
  { PORT: '0', REDIS_URL: process.argv[2] },
  { provider: counter, limits: { keepMs: KEEP_MS }, log() {} },
);

process.on('disconnect', () => process.exit());
process.on('message', async (command: Command) => {
  if (command !== 'measure') isHolding = command === 'hold';
  // Streams are freed by finalisers, which need a second collection.
  for (let round = 0; command === 'measure' && round < 3; round++) await sleep(50).then(() => gc!());
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send!({ heap: heapUsed + external, rss });
});
process.send!(url);
