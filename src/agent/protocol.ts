import type { EffectId } from '../effects/registry';
import type { Values } from '../params/spec';

export const LIMITS = {
  messageLength: 20_000,
  bodyBytes: 8_000_000,
  images: 4,
  imageBase64Length: 1_600_000,
  imageSide: 1568,
};

export interface ReferenceImage {
  media_type: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/gif';
  /** Base64. */
  data: string;
}

export interface ChatMessage {
  role: 'user' | 'agent';
  text: string;
  images?: ReferenceImage[];
  /** The images' main colours as hex, read by the client, for providers that cannot see. */
  palette?: string[];
}

export interface TurnRequest {
  library: EffectId;
  /** A missing value is its default. */
  params: Values;
  messages: ChatMessage[];
  turnId?: string;
  locked?: string[];
  coreError?: string;
  analytics?: boolean;
  /** Asks for the free built-in tuner even where a model is configured. */
  provider?: 'tuner';
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  costUsd: number;
}

export type TurnEvent =
  | { type: 'start'; turnId: string; traceId: string; provider: string }
  | { type: 'status'; text: string; meta?: string; progress?: number }
  | { type: 'params'; patch: Values }
  | { type: 'text'; text: string }
  | {
      type: 'done';
      usage: Usage;
      turnsRemaining?: number;
      budgetRemainingUsd?: number;
      stopped?: boolean;
      /** The reply hit the model's output limit, and can be continued. */
      truncated?: boolean;
    }
  | {
      type: 'error';
      code: string;
      message: string;
      retryable: boolean;
      traceId: string;
      /** What the turn cost before it failed, if a model was called. */
      usage?: Usage;
      /** When a monthly cap lifts, as an ISO date. */
      resetsAt?: string;
    };

/** The JSON body of a request that is turned down before its stream starts. */
export interface Refusal {
  error: string;
  message: string;
  /** When a monthly cap lifts, as an ISO date. */
  resetsAt?: string;
}
