<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import { formatHex, hsv } from 'culori';
import { computed, shallowRef, watch } from 'vue';
import UiDraftInput from '../../ui/UiDraftInput.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import { useBrandStore } from './brand-store';
import ColorArea, { type Shade } from './ColorArea.vue';
import { commitColors } from './commit-colors';

const { value } = defineProps<{ value: string }>();
const emit = defineEmits<{ change: [value: string, gesture?: object] }>();
const brand = useBrandStore();

// Kept beside the hex value, which forgets its hue at grey and its saturation at black.
const shade = shallowRef<Shade>({ h: 0, s: 0, v: 0 });
const hexOf = (next: Shade) => formatHex({ ...next, mode: 'hsv' });
watch(
  () => value,
  (hex) => hex !== hexOf(shade.value) && (shade.value = { h: shade.value.h, ...hsv(hex)! }),
  { immediate: true },
);

function pick(next: Shade, gesture: object) {
  shade.value = next;
  emit('change', hexOf(next), gesture);
}

const commit = (typed: string) => commitColors(typed, 1, ([color]) => emit('change', color!));
const isSaved = computed(() => brand.colors.includes(value));
</script>

<template>
  <div class="picker">
    <ColorArea :shade @change="pick" />
    <div class="line">
      <UiDraftInput :text="value" :commit aria-label="Colour value" />
      <slot />
    </div>
    <div class="line heading">
      Brand colours
      <UiIconButton
        :icon="isSaved ? Minus : Plus"
        :label="isSaved ? 'Remove from brand colours' : 'Save to brand colours'"
        @click="brand.toggle(value)"
      />
    </div>
    <div v-if="brand.colors.length" class="saved">
      <button
        v-for="color in brand.colors"
        :key="color"
        type="button"
        :style="{ background: color }"
        :aria-label="color"
        :aria-pressed="color === value"
        :data-tip="color"
        @click="emit('change', color)"
      />
    </div>
    <p v-else>Save a colour to have it in every picker.</p>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  gap: 8px;
  width: 224px;
  font-size: var(--text-sm);
}
.line {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
.line > span {
  flex: 1;
}
.heading {
  margin: 4px -12px -4px;
  padding: 4px 12px 0;
  border-top: 1px solid var(--line);
  font-weight: 500;
}
.saved {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
.saved button {
  width: 24px;
  height: 24px;
  border: 0;
  border-radius: var(--radius-sm);
  box-shadow: inset 0 0 0 1px var(--line-strong);
  cursor: pointer;
}
.saved [aria-pressed='true'] {
  box-shadow:
    inset 0 0 0 1.5px var(--ink),
    inset 0 0 0 3px var(--raised);
}
p {
  margin: 0;
  color: var(--ink-faint);
  font-size: var(--text-xs);
}
</style>
