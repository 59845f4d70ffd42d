import * as z from 'zod/mini';
import { LIMITS, type ChatMessage, type TurnRequest } from '../../agent/protocol';
import { effectIds, effects, isEffectId } from '../../effects/registry';
import { readValues } from '../../params/apply-patch';
import { isRecord } from '../../params/record';
import { MAX_CORE_LENGTH } from '../../params/spec';
import { refuse } from '../refusal';
import { readImages } from './images';

/** Not `.` or `..`, which an address cannot hold: such a turn could never be resumed or stopped. */
export const TURN_ID = /^(?!\.\.?$)[\w.~-]{1,128}$/;

const MAX_ITEMS = 200;

/** Reads only a list's last items. Finding fault with each of a million would hold the server for seconds. */
export const lastOf = <Item extends z.ZodMiniType>(item: Item) =>
  z.pipe(
    z.transform((list) => (Array.isArray(list) ? list.slice(-MAX_ITEMS) : list)),
    z.array(item),
  );

const messageShape = z.object({
  role: z.enum(['user', 'agent']),
  text: z.nullish(z.string()),
  images: z.optional(z.unknown()),
  palette: z.catch(z.optional(lastOf(z.string().check(z.regex(/^#[\da-f]{6}$/i)))), undefined),
});

const optionsShape = z.object({
  params: z.nullish(z.custom<Record<string, unknown>>(isRecord)),
  turnId: z.nullish(z.string().check(z.regex(TURN_ID))),
  locked: z.nullish(z.custom<unknown[]>(Array.isArray)),
  coreError: z.nullish(z.string()),
  analytics: z.nullish(z.boolean()),
  provider: z.nullish(z.literal('tuner')),
});

const count = (value: number) => value.toLocaleString('en');

function readMessages(raw: unknown): ChatMessage[] {
  const given = lastOf(messageShape).safeParse(raw).data ?? [];
  const messages = given.map(({ role, text, palette }): ChatMessage => {
    const isTooLong = !!text && text.length > LIMITS.messageLength;
    if (isTooLong && role === 'user') {
      refuse('too_large', `A message can have at most ${count(LIMITS.messageLength)} characters.`);
    }
    // The agent's own long reply must not lock the user out of the conversation.
    return { role, text: text?.slice(0, LIMITS.messageLength) ?? '', palette };
  });
  const last = messages.at(-1);
  const images = readImages(given.at(-1)?.images ?? []);
  if (last?.role !== 'user' || (!last.text.trim() && !images.length)) {
    refuse('no_message', 'The last message must be yours, and say what to change.');
  }
  if (images.length) last.images = images;
  return messages;
}

/** Checks a request against the protocol, and keeps only the fields that it knows. */
export function readTurnRequest(body: Record<string, unknown>): TurnRequest {
  const { library } = body;
  if (!isEffectId(library)) refuse('unknown_library', `The effect must be one of ${effectIds.join(', ')}.`);
  const messages = readMessages(body.messages);
  const { data, error } = optionsShape.safeParse(body);
  if (error) refuse('bad_json', `The request's “${String(error.issues[0]?.path[0])}” is not valid.`);
  const core = data.params?.core;
  if (typeof core === 'string' && core.length > MAX_CORE_LENGTH) {
    refuse('too_large', `A core can have at most ${count(MAX_CORE_LENGTH)} characters.`);
  }
  const { spec } = effects[library];
  const keys = Object.keys(spec);
  const known = Object.fromEntries(keys.map((key) => [key, data.params?.[key]]));
  return {
    library,
    params: readValues(spec, known).applied,
    messages,
    turnId: data.turnId ?? undefined,
    locked: keys.filter((key) => data.locked?.includes(key)),
    coreError: data.coreError?.slice(0, LIMITS.messageLength),
    analytics: data.analytics ?? true,
    provider: data.provider ?? undefined,
  };
}
