import { EventEmitter, on } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { json } from 'node:stream/consumers';
import type { TurnRequest } from '../../src/agent/protocol';
import { listen } from '../../src/server/testing/loopback';
import { MockTurn } from './turn';

export type MockAgent = Awaited<ReturnType<typeof startMockAgent>>;

/** An agent server on loopback that says nothing by itself: take each turn with `next()`, and script it. */
export async function startMockAgent() {
  const turns = new Map<string, MockTurn>();
  const requests: { method: string; headers: IncomingHttpHeaders }[] = [];
  const arrivals = new EventEmitter();
  const queue = on(arrivals, 'turn');

  const server = await listen(async (request, response) => {
    const { method = '', headers, url = '' } = request;
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-methods', 'GET, POST, DELETE');
    response.setHeader('access-control-allow-headers', 'authorization, content-type, last-event-id');
    // A browser repeats by itself a request that fails on a connection it has used before.
    response.setHeader('connection', 'close');
    response.setHeader('transfer-encoding', 'chunked');
    if (method === 'OPTIONS') return response.end();
    requests.push({ method, headers });

    if (method === 'POST' && url === '/studio/chat') {
      const body = await json(request).catch(() => undefined);
      if (!body) return response.writeHead(400).end();
      const turn = new MockTurn(body as TurnRequest, response);
      turns.set(`/studio/chat/${turn.request.turnId}`, turn);
      return arrivals.emit('turn', turn);
    }
    const turn = turns.get(url);
    if (!turn) return response.writeHead(404).end('{"error": "unknown_turn"}');
    if (!turn.hasIds) return response.writeHead(404).end('Not found');
    if (method === 'GET') return turn.resume(response, Number(headers['last-event-id'] ?? 0));
    turn.stop();
    response.end();
  });

  return {
    ...server,
    requests,
    methods: () => requests.map(({ method }) => method),
    next: async () => (await queue.next()).value[0] as MockTurn,
    /** As a restart would. */
    forgetTurns: () => turns.clear(),
  };
}
