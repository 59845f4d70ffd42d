import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LIMITS, type TurnRequest } from '../agent/protocol';
import { randomId } from '../agent/run-turn';
import { eventStream, frameWithId, type Framer } from './http/event-stream';
import { describeLibraries } from './http/libraries';
import { guardOrigins } from './http/origins';
import { readJsonObject, readTurnRequest, TURN_ID } from './http/turn-request';
import { describeFault, type Log } from './log';
import { refuse, Refused } from './refusal';
import type { TurnLog, TurnRef } from './turns/turn-log';

export interface AppOptions {
  turns: TurnLog;
  log: Log;
  allowedOrigins: string[];
  isOwnHost(name: string): boolean;
}

const unknownTurn = () => refuse('unknown_turn', 'That reply is no longer on the server.');

/** The whole protocol, on web standards alone. Each platform adds the Studio's files. */
export function createApp({ turns, log, allowedOrigins, isOwnHost }: AppOptions): Hono {
  const identify: (c: Context) => Promise<string> = async () => 'local';

  async function stream(c: Context, turn: TurnRef, frame: Framer, afterId: number): Promise<Response> {
    const batches = (await turns.follow(turn, afterId)) ?? unknownTurn();
    return eventStream(c, batches, frame, () => {});
  }

  async function begin(c: Context, user: string, request: TurnRequest): Promise<TurnRef> {
    const turnId = (request.turnId ??= randomId());
    if (c.req.header('sec-gpc') === '1' || c.req.header('dnt') === '1') request.analytics = false;
    await turns.start({ user, turnId, traceId: randomId(), request });
    return { user, turnId };
  }

  async function namedTurn(c: Context): Promise<TurnRef> {
    const turn = { user: await identify(c), turnId: c.req.param('turnId')! };
    return TURN_ID.test(turn.turnId) ? turn : unknownTurn();
  }

  const lastEventId = (c: Context) => Number(c.req.header('last-event-id')?.match(/^\d{1,9}$/) ?? 0);
  const limitBody = bodyLimit({
    maxSize: LIMITS.bodyBytes,
    onError: () => refuse('too_large', 'The request is over 8 MB. Send fewer or smaller images.'),
  });

  return new Hono()
    .get('/healthz', (c) => c.json({ ok: true }, 200, { 'Cache-Control': 'no-store' }))
    .use(guardOrigins(allowedOrigins, isOwnHost))
    .get('/config.json', (c) => c.json({ agentUrl: '.' }, 200, { 'Cache-Control': 'no-cache' }))
    .get('/studio/libraries', (c) => c.json(describeLibraries()))
    .post('/studio/chat', limitBody, async (c) => {
      const turn = await begin(c, await identify(c), readTurnRequest(await readJsonObject(c)));
      return stream(c, turn, frameWithId, lastEventId(c));
    })
    .get('/studio/chat/:turnId', async (c) => stream(c, await namedTurn(c), frameWithId, lastEventId(c)))
    .delete('/studio/chat/:turnId', async (c) =>
      (await turns.stop(await namedTurn(c))) ? c.body(null, 204) : unknownTurn(),
    )
    .notFound(() => refuse('not_found', 'There is nothing at this address.'))
    .onError((fault, c) => {
      c.header('Cache-Control', 'no-store');
      if (fault instanceof Refused) return c.json(fault.refusal, fault.status);
      const traceId = randomId();
      log('error', 'fault', { traceId, ...describeFault(fault) });
      return c.json({ error: 'internal', message: 'The server ran into a problem.', traceId }, 500);
    });
}
