import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef } from 'vue';
import { effectIds, effects, type EffectId } from '../../effects/registry';
import { createLook, readLook } from '../../params/look';
import { useLooksStore } from '../looks/store';
import { Slot } from '../storage/slot';

const slotOf = (id: EffectId) =>
  new Slot(`pin.${id}`, 'your pinned look', (raw) => readLook(raw, effects).look.values, 'sessionStorage');

export const useCompareStore = defineStore('compare', () => {
  const looks = useLooksStore();
  const pins = shallowReactive(new Map(effectIds.map((id) => [id, slotOf(id).readNew()])));
  const showsThemes = shallowRef(false);

  /** Look A of the current effect. */
  const pinned = computed(() => pins.get(looks.current));
  const mode = computed(() => (showsThemes.value ? 'themes' : pinned.value && 'pinned'));

  function pin(): void {
    showsThemes.value = false;
    pins.set(looks.current, looks.draft.values);
    slotOf(looks.current).write(createLook(looks.current, looks.draft.values));
  }

  function stop(): void {
    showsThemes.value = false;
    pins.delete(looks.current);
    slotOf(looks.current).remove();
  }

  return { pinned, mode, showsThemes, pin, stop };
});
