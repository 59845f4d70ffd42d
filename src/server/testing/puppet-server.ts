import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';
import { listen } from './loopback';

export const PATIENCE = { timeout: 30_000, interval: 10 };

function control(response: ServerResponse) {
  const send = (event: object) => void response.write(JSON.stringify(event) + '\n');
  return {
    send,
    say: (...pieces: string[]) => pieces.forEach((piece) => send({ type: 'text', text: piece })),
    end: () => void response.end(),
    /** Makes the provider throw an exception that quotes this text. */
    crash: (secret: string) => void response.end(secret + '\n'),
    hungUp: once(response, 'close'),
  };
}

/** The far end of `puppetProvider`: a test takes a call by its prompt, and answers at its own pace. */
export async function startPuppet() {
  const calls: { prompt: string; call: ReturnType<typeof control> }[] = [];
  const server = await listen(async (request, response) => {
    const call = control(response);
    calls.push({ prompt: await text(request), call });
    response.write('\n');
  });
  const callsFor = (wanted: string) =>
    calls.filter(({ prompt }) => prompt === wanted).map(({ call }) => call);
  const call = (prompt: string) =>
    vi.waitUntil(() => callsFor(prompt)[0], PATIENCE) as Promise<ReturnType<typeof control>>;
  return { ...server, call, callsFor };
}

export type Puppet = Awaited<ReturnType<typeof startPuppet>>;
