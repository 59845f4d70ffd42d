import type { Effect } from '../effects/guide';
import type { EffectId } from '../effects/registry';
import type { Values } from '../params/spec';
import type { Price } from './prices';
import type { ChatMessage, TurnEvent, Usage } from './protocol';

/** A request with its effect looked up and its values checked and complete. */
export interface Turn {
  library: EffectId;
  effect: Effect;
  values: Values;
  messages: readonly ChatMessage[];
  locked: readonly string[];
  coreError?: string;
}

export type ProviderEvent =
  | Extract<TurnEvent, { type: 'status' | 'params' | 'text' }>
  /** One model call's share; a turn adds them up. */
  | { type: 'usage'; usage: Usage }
  /** The reply hit the model's output limit. */
  | { type: 'truncated' };

/** The most tokens that one model call can take and give. */
export interface CallSize {
  inputTokens: number;
  outputTokens: number;
}

export interface Allowance {
  /** As many of the output tokens asked for as the budget covers. */
  outputTokens: number;
  /** Never rejects. */
  settle(costUsd: number): Promise<void>;
}

/** Holds budget for one model call, or throws a `TurnError`. */
export type Meter = (call: CallSize) => Promise<Allowance>;

export interface TurnContext {
  signal: AbortSignal;
  meter?: Meter;
}

export interface Provider {
  /** `tuner`, or the model's name. */
  name: string;
  /** Only a paid provider has one. */
  price?: Price;
  /** Lets a server hold budget before it accepts the turn. */
  firstCall?(turn: Turn): CallSize;
  respond(turn: Turn, context: TurnContext): AsyncIterable<ProviderEvent>;
}

/** A failure whose message is written for the user. Any other exception is reported without its text. */
export class TurnError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly retryable = false,
    readonly resetsAt?: string,
  ) {
    super(message);
  }
}
