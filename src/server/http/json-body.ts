import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LIMITS } from '../../agent/protocol';
import { isRecord } from '../../params/record';
import { refuse } from '../refusal';

const measureBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError: () => refuse('too_large', 'The request is over 8 MB. Send fewer or smaller images.'),
});

/** On Node, measuring builds a web stream that lives as long as the reply, so a declared length spares it. */
export const limitBody: MiddlewareHandler = (c, next) =>
  Number(c.req.header('content-length')) <= LIMITS.bodyBytes ? next() : measureBody(c, next);

/** The content type is required because a page on any site can post a form or plain text unasked. */
export async function readJsonObject(c: Context): Promise<Record<string, unknown>> {
  const isJson = /^application\/json\s*(;|$)/i.test(c.req.header('content-type') ?? '');
  const body: unknown = isJson && (await c.req.raw.json().catch(() => undefined));
  if (!isRecord(body)) {
    refuse('bad_json', 'The request must be a JSON object, sent as application/json.');
  }
  return body;
}
