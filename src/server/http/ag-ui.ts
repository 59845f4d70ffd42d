import { EventType, type Event } from '@ag-ui/core';
import * as z from 'zod/mini';
import { allInputTokens } from '../../agent/prices';
import type { TurnEvent, TurnRequest } from '../../agent/protocol';
import { effects } from '../../effects/registry';
import { defaultsOf } from '../../params/spec';
import { refuse } from '../refusal';
import type { Framer } from './event-stream';
import { lastOf, readTurnRequest } from './turn-request';

const partShape = z.object({
  type: z.string(),
  text: z.optional(z.string()),
  source: z.optional(z.object({ value: z.unknown() })),
});

const runShape = z.object({
  threadId: z.string(),
  runId: z.string(),
  messages: lastOf(z.object({ role: z.string(), content: z.optional(z.unknown()) })),
  state: z.nullish(z.record(z.string(), z.unknown())),
});

type Run = z.infer<typeof runShape>;

function toMessage({ role, content }: Run['messages'][number]) {
  const parts = lastOf(partShape).safeParse(content).data ?? [];
  const texts = typeof content === 'string' ? [content] : parts.flatMap(({ text }) => text ?? []);
  const images = parts.filter(({ type }) => type === 'image').map(({ source }) => ({ data: source?.value }));
  return { role: role === 'user' ? role : 'agent', text: texts.join('\n'), images };
}

function createTranslator({ threadId, runId, state }: Run, { library, params }: TurnRequest) {
  let [messageId, model, hasText] = ['', '', false];

  return function* translate(event: TurnEvent): Generator<Event> {
    if (hasText && (event.type === 'done' || event.type === 'error')) {
      yield { type: EventType.TEXT_MESSAGE_END, messageId };
    }
    switch (event.type) {
      case 'start': {
        [messageId, model] = [event.turnId, event.provider];
        const values = { ...defaultsOf(effects[library].spec), ...params };
        yield { type: EventType.RUN_STARTED, threadId, runId };
        return yield { type: EventType.STATE_SNAPSHOT, snapshot: { ...state, params: values } };
      }
      case 'status': {
        const { type, ...value } = event;
        return yield { type: EventType.CUSTOM, name: type, value };
      }
      case 'params': {
        const delta = Object.entries(event.patch).map(
          ([key, value]) => ({ op: 'add', path: `/params/${key}`, value }) as const,
        );
        return yield { type: EventType.STATE_DELTA, delta };
      }
      case 'text':
        if (!hasText) yield { type: EventType.TEXT_MESSAGE_START, messageId, role: 'assistant' };
        hasText = true;
        return yield { type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta: event.text };
      case 'error':
        return yield { type: EventType.RUN_ERROR, code: event.code, message: event.message };
      case 'done': {
        const { type: _, ...result } = event;
        const { outputTokens, cacheReadTokens, cacheWriteTokens } = event.usage;
        const usage = {
          model,
          inputTokens: allInputTokens(event.usage),
          outputTokens,
          cachedInputTokens: cacheReadTokens,
          cacheWriteInputTokens: cacheWriteTokens,
        };
        return yield { type: EventType.RUN_FINISHED, threadId, runId, result, usage: [usage] };
      }
    }
  };
}

/** Reads an AG-UI run as a turn, and gives the way to write that turn's events back. */
export function readRun(body: Record<string, unknown>): { request: TurnRequest; frame: Framer } {
  const run = runShape.safeParse(body).data;
  if (!run) refuse('bad_json', 'An AG-UI run needs threadId, runId and messages.');
  const messages = run.messages.filter(({ role }) => role === 'user' || role === 'assistant').map(toMessage);
  // State comes back with every run of a thread, so it cannot name one turn.
  const request = readTurnRequest({ ...run.state, messages, turnId: undefined });
  const translate = createTranslator(run, request);
  const frame: Framer = ({ data }) =>
    Array.from(translate(JSON.parse(data)), (event) => `data: ${JSON.stringify(event)}\n\n`).join('');
  return { request, frame };
}
