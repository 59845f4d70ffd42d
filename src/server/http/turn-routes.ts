import { Hono, type Context } from 'hono';
import type { TurnRequest } from '../../agent/protocol';
import { randomId } from '../../agent/run-turn';
import { asksNotToTrack } from '../analytics/consent';
import { refuse } from '../refusal';
import type { Identify } from '../sign-in';
import type { Metrics } from '../telemetry';
import type { TurnLog, TurnRef } from '../turns/turn-log';
import { readRun } from './ag-ui';
import { encodeBatches, frameWithId, STREAM_HEADERS, type Framer } from './event-stream';
import { limitBody, readJsonObject } from './json-body';
import { readTurnRequest, TURN_ID } from './turn-request';

export interface TurnRouteOptions {
  turns: TurnLog;
  identify: Identify;
  metrics?: Metrics;
}

type TurnContext = Context<{ Variables: { user: string; receivedAt: number } }>;

const unknownTurn = () => refuse('unknown_turn', 'That reply is no longer on the server.');
const lastEventId = (c: Context) => Number(c.req.header('last-event-id')?.match(/^\d{1,9}$/) ?? 0);

function namedTurn(c: TurnContext): TurnRef {
  const turnId = c.req.param('turnId')!;
  return TURN_ID.test(turnId) ? { user: c.var.user, turnId } : unknownTurn();
}

/** The routes that start, follow and stop a user's turns. */
export function turnRoutes({ turns, identify, metrics }: TurnRouteOptions) {
  /** Runs before the body is read, so that a stranger cannot make the server hold one. */
  async function signIn(c: TurnContext, next: () => Promise<void>) {
    c.set('receivedAt', performance.now());
    c.set('user', await identify(c));
    await next();
  }

  async function begin(c: TurnContext, request: TurnRequest) {
    const turn = { user: c.var.user, turnId: (request.turnId ??= randomId()) };
    if (asksNotToTrack(c.req.raw.headers)) request.analytics = false;
    const isNew = (await turns.start({ ...turn, traceId: randomId(), request })) === 'started';
    if (isNew) metrics?.firstEvent(performance.now() - c.var.receivedAt);
    else metrics?.resumed();
    return { turn, isNew };
  }

  async function stream(c: Context, turn: TurnRef, afterId: number, frame: Framer, onCut?: () => void) {
    const batches = (await turns.follow(turn, afterId)) ?? unknownTurn();
    // Hono answers HEAD by dropping a GET's body, which would leave the stream open for ever.
    if (c.req.method === 'HEAD') return c.body(null, 200, STREAM_HEADERS);
    const countClosed = metrics?.streamOpened();
    const body = encodeBatches(batches, frame, (wasCut) => {
      countClosed?.();
      if (wasCut) onCut?.();
    });
    return c.body(body, 200, STREAM_HEADERS);
  }

  return new Hono()
    .post('/chat', signIn, limitBody, async (c: TurnContext) => {
      const { turn, isNew } = await begin(c, readTurnRequest(await readJsonObject(c)));
      return stream(c, turn, isNew ? 0 : lastEventId(c), frameWithId);
    })
    .get('/chat/:turnId', signIn, async (c: TurnContext) => {
      const response = await stream(c, namedTurn(c), lastEventId(c), frameWithId);
      metrics?.resumed();
      return response;
    })
    .delete('/chat/:turnId', signIn, async (c: TurnContext) =>
      (await turns.stop(namedTurn(c))) ? c.body(null, 204) : unknownTurn(),
    )
    .post('/ag-ui', signIn, limitBody, async (c: TurnContext) => {
      const { request, frame } = readRun(await readJsonObject(c));
      const { turn } = await begin(c, request);
      // AG-UI cannot resume, and closing the connection is how its clients stop a run.
      return stream(c, turn, 0, frame, () => turns.stop(turn).catch(() => {}));
    });
}
