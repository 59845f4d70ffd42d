import type { Provider } from '../../agent/provider';

export const CALL_USD = 0.01;
export const CALL_USAGE = {
  inputTokens: 100,
  outputTokens: 20,
  cacheReadTokens: 300,
  cacheWriteTokens: 0,
  costUsd: CALL_USD,
};

/** A paid provider that says whatever the puppet server at `url` sends. It runs in any process or runtime. */
export function puppetProvider(url: string): Provider {
  const size = { inputTokens: 0, outputTokens: 100 };
  return {
    name: 'puppet',
    price: { input: 0, output: 100, cacheWrite: 0, cacheRead: 0 },
    firstCall: () => size,
    async *respond({ messages }, { signal, meter }) {
      const allowance = await meter!(size);
      try {
        const response = await fetch(url, { method: 'POST', body: messages.at(-1)!.text, signal });
        let pending = '';
        for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
          const lines = (pending + text).split('\n');
          pending = lines.pop()!;
          for (const line of lines) if (line) yield JSON.parse(line);
        }
      } finally {
        await allowance.settle(CALL_USD);
        yield { type: 'usage', usage: CALL_USAGE };
      }
    },
  };
}
