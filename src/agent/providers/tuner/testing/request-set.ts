import { readdirSync, readFileSync } from 'node:fs';
import { effects, isEffectId, type EffectId } from '../../../../effects/registry';
import { applyPatch, readValues } from '../../../../params/apply-patch';
import type { Value, Values } from '../../../../params/spec';
import { sameValue } from '../../../../params/values';
import type { ChatMessage } from '../../../protocol';
import type { Provider } from '../../../provider';
import { runTurn } from '../../../run-turn';

type Expectation = 'up' | 'down' | 'same' | { is: Value };
/** Every named key must move as stated. An empty outcome means that nothing may change. */
type Outcome = Record<string, Expectation>;

export interface TuningRequest {
  library: EffectId;
  /** Differences from the defaults. */
  params?: Values;
  /** What the user asked in earlier turns. */
  earlier?: string[];
  text: string;
  /** Any one of these passes. */
  expect: Outcome[];
}

export interface Score {
  request: TuningRequest;
  passed: boolean;
  patch: Values;
  reply: string;
  error?: string;
  ms: number;
  costUsd: number;
}

const FOLDER = new URL('requests/', import.meta.url);

/** The model-labelled requests of every file whose name contains `filter`. */
export function loadRequests(filter = ''): TuningRequest[] {
  return readdirSync(FOLDER)
    .filter((name) => name.includes(filter))
    .flatMap((name) => readFileSync(new URL(name, FOLDER), 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line) as TuningRequest)
    .filter(({ library }) => isEffectId(library));
}

function meets(outcome: Outcome, before: Values, after: Values): boolean {
  const checks = Object.entries(outcome);
  if (!checks.length) return Object.keys(before).every((key) => sameValue(before[key], after[key]));
  return checks.every(([key, expected]) => {
    if (expected === 'up') return Number(after[key]) > Number(before[key]);
    if (expected === 'down') return Number(after[key]) < Number(before[key]);
    return sameValue(after[key], expected === 'same' ? before[key] : expected.is);
  });
}

/** Runs one request through any provider, and merges its patches as the Studio would. */
export async function scoreRequest(request: TuningRequest, provider: Provider): Promise<Score> {
  const { library, params = {}, earlier = [], text, expect } = request;
  const { spec } = effects[library];
  const before = readValues(spec, params).values;
  const messages = earlier.flatMap((said): ChatMessage[] => [
    { role: 'user', text: said },
    { role: 'agent', text: 'Done.' },
  ]);
  messages.push({ role: 'user', text });

  const score: Score = { request, passed: false, patch: {}, reply: '', ms: 0, costUsd: 0 };
  let after = before;
  const start = performance.now();
  for await (const event of runTurn({ library, params, messages }, { provider })) {
    if (event.type === 'params') {
      after = applyPatch(spec, after, event.patch).values;
      score.patch = { ...score.patch, ...event.patch };
    } else if (event.type === 'text') score.reply += event.text;
    else if (event.type === 'done') score.costUsd = event.usage.costUsd;
    else if (event.type === 'error') {
      score.error = event.message;
      score.costUsd = event.usage?.costUsd ?? 0;
    }
  }
  score.ms = performance.now() - start;
  score.passed = !score.error && expect.some((outcome) => meets(outcome, before, after));
  return score;
}
