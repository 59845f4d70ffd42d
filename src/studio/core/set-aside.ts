import { defineStore } from 'pinia';
import { shallowReactive } from 'vue';
import { effectIds, type EffectId } from '../../effects/registry';
import { Slot, versioned } from '../storage/slot';

const readSource = versioned(({ source }) => (typeof source === 'string' ? source : undefined));

/** For each effect, a source that is not on show because it is unfinished or failed. The editor opens on it. */
export const useSetAsideStore = defineStore('set-aside cores', () => {
  const slots = new Map(
    effectIds.map((id) => [id, new Slot(`core.${id}`, 'your unfinished core', readSource)]),
  );
  const sources = shallowReactive(new Map(effectIds.map((id) => [id, slots.get(id)!.readNew()])));

  function set(id: EffectId, source: string | undefined): void {
    if (source === sources.get(id)) return;
    sources.set(id, source);
    slots.get(id)!.write({ version: 1, source });
  }

  return { sources, set };
});
