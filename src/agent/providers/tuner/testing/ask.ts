import type { EffectId } from '../../../../effects/registry';
import type { Values } from '../../../../params/spec';
import type { ChatMessage, TurnEvent, TurnRequest } from '../../../protocol';
import { runTurn } from '../../../run-turn';
import { tuner } from '..';

/** One turn with the tuner. All but the last of `said` are earlier messages. */
export async function ask(
  library: EffectId,
  said: string | (string | Omit<ChatMessage, 'role'>)[],
  { params = {}, locked }: Partial<Pick<TurnRequest, 'params' | 'locked'>> = {},
) {
  const messages = [said]
    .flat()
    .map((each): ChatMessage => ({ role: 'user', ...(typeof each === 'string' ? { text: each } : each) }));
  const events: TurnEvent[] = [];
  for await (const event of runTurn({ library, params, locked, messages }, { provider: tuner }))
    events.push(event);
  const patch: Values = events.find((event) => event.type === 'params')?.patch ?? {};
  const reply = events.map((event) => (event.type === 'text' ? event.text : '')).join('');
  return { patch, reply, types: events.map(({ type }) => type) };
}
