import { createParser } from 'eventsource-parser';
import { parseRecord } from '../../params/record';
import { readEvent, readFailure, type ChatEvent, type Failure } from './events';

/** Node's types leave `cache` out. */
export type Send = (path: string, init: RequestInit & { cache?: 'no-store' }) => Promise<Response>;

/** The server answered, but not with a stream. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly failure: Failure,
  ) {
    super(failure.message);
  }
}

const LONGEST_EVENT = 4_000_000;

function plainWords(status: number): string {
  if (status === 401) return 'This agent needs you to sign in.';
  if (status === 413) return 'The request is too large for the server. Send fewer or smaller images.';
  if (status === 429) return 'The agent is busy. Try again in a moment.';
  if (status >= 500) return `The agent’s server is not answering just now (${status}).`;
  return `The agent’s address answered with something other than a reply (${status}).`;
}

async function refusalOf(response: Response): Promise<Refused> {
  const { status } = response;
  const retryable = ![400, 413].includes(status);
  const fallback = { code: `http_${status}`, message: plainWords(status), retryable };
  const failure = readFailure(parseRecord(await response.text()) ?? {}, fallback);
  return new Refused(status, status === 401 ? { ...failure, code: 'not_authenticated' } : failure);
}

/**
 * One request's events, a batch for each network chunk. It throws if the request is refused, the
 * connection breaks, or nothing at all arrives for `silence()` ms.
 */
export async function* connect(
  open: (signal: AbortSignal) => Promise<Response>,
  signal: AbortSignal,
  silence: () => number,
): AsyncGenerator<ChatEvent[]> {
  const own = new AbortController();
  async function unlessSilent<T>(waiting: Promise<T>): Promise<T> {
    const timer = setTimeout(() => own.abort(), silence());
    return waiting.finally(() => clearTimeout(timer));
  }

  const batch: ChatEvent[] = [];
  const parser = createParser({
    maxBufferSize: LONGEST_EVENT,
    onError: ({ type }) => type === 'max-buffer-size-exceeded' && own.abort(),
    onEvent({ id, event: name, data }) {
      const event = readEvent(data, name);
      if (event) batch.push(Object.assign(event, { id: id || undefined }));
    },
  });

  try {
    const response = await unlessSilent(open(AbortSignal.any([signal, own.signal])));
    const isStream = response.headers.get('content-type')?.toLowerCase().startsWith('text/event-stream');
    if (!response.ok || !isStream || !response.body) throw await unlessSilent(refusalOf(response));
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    for (let chunk; !(chunk = await unlessSilent(reader.read())).done;) {
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield batch.splice(0);
    }
  } finally {
    own.abort();
  }
}
