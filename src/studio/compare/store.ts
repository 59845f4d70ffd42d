import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef } from 'vue';
import type { EffectId } from '../../effects/registry';
import type { Values } from '../../params/spec';
import { useLooksStore } from '../looks/store';

export const useCompareStore = defineStore('compare', () => {
  const looks = useLooksStore();
  const pins = shallowReactive(new Map<EffectId, Values>());
  const showsThemes = shallowRef(false);

  /** Look A of the current effect. */
  const pinned = computed(() => pins.get(looks.current));
  const mode = computed(() => (showsThemes.value ? 'themes' : pinned.value && 'pinned'));

  function pin(): void {
    showsThemes.value = false;
    pins.set(looks.current, looks.draft.values);
  }

  function showThemes(): void {
    showsThemes.value = true;
  }

  function stop(): void {
    showsThemes.value = false;
    pins.delete(looks.current);
  }

  return { pinned, mode, pin, showThemes, stop };
});
