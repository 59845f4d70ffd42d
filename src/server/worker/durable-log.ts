import { createParser } from 'eventsource-parser';
import { Refused } from '../refusal';
import { keyOf, type Batches, type LoggedEvent, type TurnLog, type TurnRef } from '../turns/turn-log';
import type { Bindings } from './bindings';

async function* readBatches(body: ReadableStream<Uint8Array>): Batches {
  const batch: LoggedEvent[] = [];
  let isHeartbeat: boolean;
  const parser = createParser({
    onEvent: ({ id, data }) => batch.push({ id: Number(id), data }),
    onComment: () => (isHeartbeat = true),
  });
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    isHeartbeat = false;
    parser.feed(text);
    if (batch.length || isHeartbeat) yield batch.splice(0);
  }
}

/** Hands each turn to a Durable Object of its own. */
export function durableTurnLog(objects: Bindings['TURNS']): TurnLog {
  const objectOf = (turn: TurnRef) => objects.getByName(keyOf(turn));
  return {
    async start(job) {
      const answer = await objectOf(job).start(job);
      if (typeof answer === 'string') return answer;
      throw new Refused(answer);
    },
    async follow(turn, afterId) {
      const response = await objectOf(turn).fetch(`https://turn.invalid/${afterId}`);
      return response.ok ? readBatches(response.body!) : undefined;
    },
    stop: (turn) => objectOf(turn).stop(),
  };
}
