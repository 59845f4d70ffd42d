import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { createParser } from 'eventsource-parser';
import { LEAST_TOKENS } from './script';

export interface Reader {
  firstEventMs: number;
  /** Whether the turn came whole: every id and token in order, then `done`. */
  isWhole: Promise<boolean>;
}

function read(url: string, body?: object): Promise<Reader & { leave(): void }> {
  const began = performance.now();
  const headers = { 'content-type': 'application/json' };
  const call = request(url, { method: body ? 'POST' : 'GET', headers, agent: false });
  let [lastId, tokens, isInOrder, isDone] = [0, 0, true, false];
  const isWhole = new Promise<boolean>((resolve) =>
    call.on('close', () => resolve(isInOrder && isDone && tokens >= LEAST_TOKENS)),
  );
  return new Promise((resolve, reject) => {
    const parser = createParser({
      onEvent({ id, data }) {
        if (!lastId)
          resolve({ firstEventMs: performance.now() - began, isWhole, leave: () => call.destroy() });
        const { type, text, stopped } = JSON.parse(data);
        isInOrder &&= Number(id) === ++lastId && (type !== 'text' || text === `${tokens++} `);
        isDone = type === 'done' && !stopped;
      },
    });
    call.on('response', (response) => {
      if (response.statusCode !== 200) reject(new Error(`A stream was refused with ${response.statusCode}.`));
      response.setEncoding('utf8').on('data', parser.feed);
    });
    call.on('error', reject).on('close', () => reject(new Error('A stream closed with no event.')));
    call.end(body && JSON.stringify(body));
  });
}

/** Starts a turn on one node and reads it from another, or the same. */
export async function openTurn(text: string, startAt: string, readAt = startAt): Promise<Reader> {
  const turnId = randomUUID();
  const body = { library: 'beam', turnId, messages: [{ role: 'user', text }] };
  const reader = await read(`${startAt}/studio/chat`, body);
  if (readAt === startAt) return reader;
  reader.leave();
  return read(`${readAt}/studio/chat/${turnId}`);
}
