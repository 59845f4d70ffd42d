import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { createParser } from 'eventsource-parser';
import { issueToken } from '../sign-in';

export const SIGN_IN = { SHEEN_JWT_SECRET: 'a secret for tests, long enough to be accepted' };

export const turnBody = (text: string, more = {}) => ({
  library: 'beam',
  messages: [{ role: 'user', text }],
  ...more,
});

/** Reads a response's events one by one, each with its `id`. A comment is `{type: 'comment'}`. */
export function readEvents(response: Response) {
  const ready: Record<string, unknown>[] = [];
  const parser = createParser({
    onEvent: ({ id, data }) => ready.push({ id: Number(id), ...JSON.parse(data) }),
    onComment: () => ready.push({ type: 'comment' }),
  });
  let reader: ReadableStreamDefaultReader<string> | undefined;
  const open = () => (reader ??= response.body!.pipeThrough(new TextDecoderStream()).getReader());

  async function item() {
    while (!ready.length) {
      const { value, done } = await open().read();
      if (done) return undefined;
      parser.feed(value);
    }
    return ready.shift();
  }
  async function next(): ReturnType<typeof item> {
    const event = await item();
    return event?.type === 'comment' ? next() : event;
  }
  async function rest() {
    const events = [];
    for (let event; (event = await next());) events.push(event);
    return events;
  }
  return { response, status: response.status, item, next, rest, leave: () => open().cancel() };
}

/** A client of one server. A turn's prompt is its id, so that the puppet's calls are easy to tell apart. */
export function clientOf(url: string, headers: Record<string, string> = {}) {
  const send = (method: string, path: string, more = {}, body?: unknown) =>
    fetch(url + path, {
      method,
      headers: { 'content-type': 'application/json', ...headers, ...more },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
  const post = async (body: unknown, more = {}) => readEvents(await send('POST', '/studio/chat', more, body));
  return {
    post,
    ask: (turnId: string, more = {}) => post(turnBody(turnId, { turnId }), more),
    resume: async (turnId: string, afterId = 0) =>
      readEvents(await send('GET', `/studio/chat/${turnId}`, { 'last-event-id': String(afterId) })),
    stop: async (turnId: string) => (await send('DELETE', `/studio/chat/${turnId}`)).status,
  };
}

/** A new user, with a client of each server. */
export async function newUser(...urls: string[]) {
  const authorization = `Bearer ${await issueToken(SIGN_IN, randomUUID(), 1)}`;
  return urls.map((url) => clientOf(url, { authorization }));
}

export async function refusalOf({ response }: { response: Response }) {
  return [response.status, ((await response.json()) as { error: string }).error];
}

/** A GET that can set Host, which `fetch` cannot. */
export async function rawRequest(url: string, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return new Response(await text(response), { status: response.statusCode, headers: response.headers });
}
