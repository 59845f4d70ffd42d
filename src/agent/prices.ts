import type { Usage } from './protocol';

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheWrite: number;
  cacheRead: number;
}

export type TokenCounts = Omit<Usage, 'costUsd'>;

export const NO_USAGE: Readonly<Usage> = {
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  costUsd: 0,
};

/** `inputTokens` alone leaves out those that were read from the cache or written to it. */
export const allInputTokens = (counts: TokenCounts) =>
  counts.inputTokens + counts.cacheReadTokens + counts.cacheWriteTokens;

const PRICES = new Map<string, Price>([
  ['claude-opus-5', { input: 5, output: 25, cacheWrite: 6.25, cacheRead: 0.5 }],
  ['claude-opus-5-5', { input: 4, output: 20, cacheWrite: 5, cacheRead: 0.2 }],
  ['claude-sonnet-5', { input: 2, output: 10, cacheWrite: 2.5, cacheRead: 0.2 }],
  ['claude-haiku-4-5', { input: 1, output: 5, cacheWrite: 1.25, cacheRead: 0.1 }],
]);

/** A dated snapshot costs what its model does. A longer name is another model. */
export function knownPrice(model: string): Price | undefined {
  return PRICES.get(model.replace(/-\d{8}$/, ''));
}

/** Reads "input output [cacheWrite cacheRead]", or "0" for a free model. Missing cache prices err high. */
export function parsePrice(text: string): Price | undefined {
  const numbers = (text.match(/[^\s,;/$]+/g) ?? []).map(Number);
  if (!numbers.every((number) => Number.isFinite(number) && number >= 0)) return undefined;
  if (numbers.length === 1 && numbers[0] === 0) numbers.push(0);
  if (numbers.length !== 2 && numbers.length !== 4) return undefined;
  const [input = 0, output = 0, cacheWrite = input * 1.25, cacheRead = input] = numbers;
  return { input, output, cacheWrite, cacheRead };
}

export function costOf(counts: TokenCounts, price: Price): number {
  const millionths =
    counts.inputTokens * price.input +
    counts.outputTokens * price.output +
    counts.cacheWriteTokens * price.cacheWrite +
    counts.cacheReadTokens * price.cacheRead;
  return millionths / 1e6;
}

/** The cost if every input token is billed at the dearest of its three rates. */
export function highestCost(inputTokens: number, outputTokens: number, price: Price): number {
  const inputRate = Math.max(price.input, price.cacheWrite, price.cacheRead);
  return (inputTokens * inputRate + outputTokens * price.output) / 1e6;
}
