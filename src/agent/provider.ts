import type { Effect } from '../effects/guide';
import type { EffectId } from '../effects/registry';
import type { Values } from '../params/spec';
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
  | { type: 'usage'; usage: Usage };

export interface Provider {
  /** `tuner`, or the model's name. */
  name: string;
  respond(turn: Turn, context: { signal: AbortSignal }): AsyncIterable<ProviderEvent>;
}

/** A failure whose message is written for the user. Any other exception is reported without its text. */
export class TurnError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly retryable = false,
  ) {
    super(message);
  }
}
