import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef } from 'vue';
import { effects, type EffectId } from '../../effects/registry';
import { readLook, type Look } from '../../params/look';
import { toast } from '../../ui/toast';
import { onSlotChange, Slot, slotNames } from '../storage/slot';
import { eachInSlices } from '../tasks';

const PREFIX = 'preset.';

export interface SavedPreset {
  key: string;
  look: Look<EffectId>;
}

const slotOf = (key: string) => new Slot(key, 'a preset', (raw) => readLook(raw, effects).look);

/** Each saved preset has a slot of its own, so two tabs never write over each other's. */
export const usePresetsStore = defineStore('presets', () => {
  const byKey = shallowReactive(new Map<string, Look<EffectId>>());
  let lastStamp = 0;

  function load(key: string): void {
    const look = key.startsWith(PREFIX) && slotOf(key).readNew();
    if (look) byKey.set(key, look);
    else byKey.delete(key);
  }
  const isLoaded = shallowRef(false);
  const loading = eachInSlices(slotNames(PREFIX).sort().reverse(), load).then(() => (isLoaded.value = true));
  onSlotChange(load);

  /** The newest first. */
  const saved = computed<SavedPreset[]>(() =>
    [...byKey].map(([key, look]) => ({ key, look })).sort((a, b) => (a.key < b.key ? 1 : -1)),
  );

  /** Says whether it reached storage. If not, it still lasts until the tab is closed. */
  function put({ key, look }: SavedPreset): boolean {
    byKey.set(key, look);
    return slotOf(key).write(look);
  }

  function add(look: Look<EffectId>): boolean {
    lastStamp = Math.max(Date.now(), lastStamp + 1);
    return put({ key: `${PREFIX}${lastStamp}.${Math.random().toString(36).slice(2, 8)}`, look });
  }

  function remove(preset: SavedPreset): void {
    byKey.delete(preset.key);
    slotOf(preset.key).remove();
    toast(`Deleted “${preset.look.name}”.`, { action: { label: 'Undo', run: () => put(preset) } });
  }

  /** "Border Beam 3": the first such name that is free. */
  function freeName(id: EffectId): string {
    const taken = new Set([...byKey.values()].map(({ name }) => name));
    let number = 1;
    while (taken.has(`${effects[id].guide.label} ${number}`)) number++;
    return `${effects[id].guide.label} ${number}`;
  }

  return { saved, isLoaded, loading, put, add, remove, freeName };
});
