import type { TokenCounts } from '../prices';
import type { ReferenceImage } from '../protocol';

export interface Tool {
  name: string;
  description: string;
  schema: { type: 'object'; [keyword: string]: unknown };
}

export interface Prompt {
  /** The tool and the system prompt depend on the effect alone, so that a vendor can cache them. */
  tool: Tool;
  system: string;
  /** Roles alternate, starting with the user and ending with the agent. */
  history: { role: 'user' | 'assistant'; text: string }[];
  request: string;
  images: readonly ReferenceImage[];
}

/** Why a model stopped, in terms that are common to the vendors. */
export type Stop = 'finished' | 'paused' | 'output_limit' | 'context_limit' | 'refused' | 'malformed';

export type WireEvent =
  | { type: 'thinking'; text: string }
  | { type: 'text'; text: string }
  /** More of a tool call's JSON. The first event with an id opens that call. */
  | { type: 'call'; id: string; name: string; json: string }
  /** Counts so far. Output is given only once it is final. */
  | { type: 'counts'; counts: Partial<TokenCounts> }
  /** A stream that ends without this was cut off. */
  | { type: 'stop'; stop: Stop };

export interface ToolResult {
  id: string;
  text: string;
  isError: boolean;
}

/** One turn's exchange in a vendor's own format. Its history only grows. */
export interface Conversation {
  /** Resolves once the vendor has accepted the request. */
  call(maxTokens: number, signal: AbortSignal): Promise<AsyncIterable<WireEvent>>;
  answer(results: ToolResult[]): void;
}

export type Wire = (prompt: Prompt) => Conversation;

/** What both SDKs are created with. */
export const CLIENT_OPTIONS = {
  // The loop retries by itself, since the SDKs would wait in silence for as long as they are told.
  maxRetries: 0,
  // Their logs can quote a prompt.
  logLevel: 'off',
  // A redirect would carry the key to another host.
  fetchOptions: { redirect: 'manual' },
  // In a browser the key is the user's own.
  dangerouslyAllowBrowser: true,
} as const;
