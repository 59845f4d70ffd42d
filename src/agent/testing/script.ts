import type { IncomingHttpHeaders } from 'node:http';

/** Pieces are streamed as they stand, and a promise among them is waited for. */
type Stream = string | (string | Promise<unknown>)[];

/** One scripted response. */
export interface Answer {
  thinking?: string;
  text?: Stream;
  /** The JSON input of each tool call. */
  calls?: Stream[];
  toolName?: string;
  /** In Anthropic's words, whichever format is spoken. */
  stop?: string;
  /** Instead of a proper end: a quiet close, a dropped socket, an error event, or silence. */
  ends?: 'early' | 'reset' | 'error' | 'never';
  /** Uses up every token that the request allows. */
  isGreedy?: boolean;
  dialect?: 'ollama' | 'qwen' | 'uncounted';

  /** An error response instead of a stream. */
  status?: number;
  message?: string;
  headers?: Record<string, string>;
}

export interface Format {
  keyOf(headers: IncomingHttpHeaders): string | undefined;
  check(body: unknown, headers: IncomingHttpHeaders): void;
  frames(answer: Answer, body: unknown): Iterable<string | Promise<unknown>>;
}

export const setParams = (patch: object, reply = 'Done.'): Answer => ({
  calls: [JSON.stringify({ patch, reply })],
});

/** Cuts through numbers, escapes and surrogate pairs alike. */
export const piecesOf = (stream: Stream = []) =>
  typeof stream === 'string' ? (stream.match(/[^]{1,7}/g) ?? []) : stream;

export const tokensIn = (value: unknown) => Math.ceil(JSON.stringify(value).length / 3);

export class BadRequest extends Error {}

export function demand(holds: unknown, rule: string): void {
  if (!holds) throw new BadRequest(rule);
}

const KEYWORDS =
  'type description properties required additionalProperties enum items minimum maximum minItems maxItems maxLength';

export function checkSchema(schema): void {
  for (const keyword of Object.keys(schema))
    demand(KEYWORDS.split(' ').includes(keyword), `Unknown keyword ${keyword}`);
  Object.values(schema.properties ?? {}).forEach(checkSchema);
  if (schema.items) checkSchema(schema.items);
}
