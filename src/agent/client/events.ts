import { parseRecord } from '../../params/record';
import type { Usage } from '../protocol';

export interface Failure {
  code: string;
  message: string;
  retryable: boolean;
  traceId?: string;
  /** When a monthly cap lifts, as an ISO date. */
  resetsAt?: string;
}

export interface Receipt {
  usage?: Partial<Usage>;
  turnsRemaining?: number;
  budgetRemainingUsd?: number;
}

export interface Status {
  text: string;
  meta?: string;
  progress?: number;
}

/** The protocol's events as any server may send them, and the transport's own two. */
export type ChatEvent = { id?: string } & (
  | { type: 'start'; provider?: string }
  | ({ type: 'status' } & Status)
  | { type: 'params'; patch: unknown }
  | { type: 'text'; text: string }
  | ({ type: 'done'; stopped?: boolean; truncated?: boolean } & Receipt)
  | ({ type: 'error' } & Failure & Receipt)
  | { type: 'link'; isUp: boolean }
);

type Fields = Record<string, unknown>;

const text = (value: unknown) => (typeof value === 'string' ? value : undefined);
const number = (value: unknown) => (Number.isFinite(value) ? (value as number) : undefined);

function readUsage(usage: Fields): Partial<Usage> {
  const keys = ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens', 'costUsd'];
  return Object.fromEntries(keys.map((key) => [key, number(usage[key])]));
}

/** An `error` event or the body of a refusal. */
export function readFailure(fields: Fields, fallback: Failure): Failure {
  const date = text(fields.resetsAt);
  return {
    code: text(fields.code) ?? text(fields.error) ?? fallback.code,
    message: text(fields.message)?.slice(0, 600) || fallback.message,
    retryable: typeof fields.retryable === 'boolean' ? fields.retryable : fallback.retryable,
    traceId: text(fields.traceId),
    resetsAt: date && Date.parse(date) ? date : undefined,
  };
}

/** Gives nothing for an event of an unknown type or the wrong shape. */
export function readEvent(data: string, name?: string): ChatEvent | undefined {
  const fields = parseRecord(data) ?? {};
  switch (fields.type ?? name) {
    case 'start':
      return { type: 'start', provider: text(fields.provider) };
    case 'status':
      return {
        type: 'status',
        text: text(fields.text) ?? '',
        meta: text(fields.meta),
        progress: number(fields.progress),
      };
    case 'params':
      return { type: 'params', patch: fields.patch };
    case 'text':
    case 'token':
      return { type: 'text', text: text(fields.text) ?? text(fields.content) ?? '' };
    case 'done':
    case 'stop':
      return {
        type: 'done',
        usage: readUsage(Object(fields.usage)),
        turnsRemaining: number(fields.turnsRemaining),
        budgetRemainingUsd: number(fields.budgetRemainingUsd),
        stopped: fields.stopped === true,
        truncated: fields.truncated === true,
      };
    case 'error':
      return {
        type: 'error',
        usage: readUsage(Object(fields.usage)),
        ...readFailure(fields, { code: 'error', message: 'The agent ran into a problem.', retryable: true }),
      };
  }
}

export const isLast = (event: ChatEvent) => event.type === 'done' || event.type === 'error';
