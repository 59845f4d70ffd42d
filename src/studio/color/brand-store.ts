import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { coerce } from '../../params/coerce';
import { color } from '../../params/spec';
import { onSlotChange, Slot, versioned } from '../storage/slot';

const readColors = versioned(({ colors }) =>
  (colors as unknown[]).flatMap((raw) => (coerce(color('#000000'), raw) as string) ?? []),
);

/** The user's saved colours, offered in every colour picker. */
export const useBrandStore = defineStore('brand', () => {
  const slot = new Slot('brand', 'your brand colours', readColors);
  const colors = shallowRef<string[]>([]);
  const refresh = () => (colors.value = slot.readNew() ?? colors.value);
  refresh();
  onSlotChange(refresh);

  function toggle(hex: string): void {
    const others = refresh().filter((other) => other !== hex);
    colors.value = others.length < colors.value.length ? others : [...others, hex];
    slot.write({ version: 1, colors: colors.value });
  }

  return { colors, toggle };
});
