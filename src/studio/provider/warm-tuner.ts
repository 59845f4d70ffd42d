import { promiseTimeout } from '@vueuse/core';
import { effects, type EffectId } from '../../effects/registry';
import { defaultsOf } from '../../params/spec';
import { useAgentStore } from '../chat/agent-store';
import { useProviderStore } from './store';

const warmed = new Set<EffectId>();

/** Does the tuner's one-off work in short tasks while the user types, where it is the tuner that will answer. */
export async function warmTuner(id: EffectId): Promise<void> {
  const agents = useAgentStore();
  await agents.locate();
  if (warmed.has(id) || agents.place !== 'page' || agents.provider !== 'tuner') return;
  warmed.add(id);
  const effect = effects[id];
  const tuner = await useProviderStore().load();
  const { loadLexicon } = await import('../../agent/providers/tuner/lexicon/build');
  await promiseTimeout(0);
  await loadLexicon(effect);
  await promiseTimeout(0);
  // A first answer also compiles the rules and loads the browser's language data.
  const messages = [{ role: 'user', text: 'faster and brighter' } as const];
  const turn = { library: id, effect, values: defaultsOf(effect.spec), messages, locked: [] };
  for await (const event of tuner.respond(turn, { signal: new AbortController().signal })) void event;
}
