<script setup lang="ts">
import UiButton from '../../ui/UiButton.vue';
import UiDraftInput from '../../ui/UiDraftInput.vue';
import ColorWell from './ColorWell.vue';
import { commitColors } from './commit-colors';

/** An `optional` colour may be `''`, which suits the theme. */
const props = defineProps<{ label: string; value: string; optional?: boolean }>();
const emit = defineEmits<{ change: [value: string, gesture?: object] }>();

async function commit(typed: string) {
  if (props.optional && /^\s*(auto)?\s*$/i.test(typed)) emit('change', '');
  else return commitColors(typed, 1, ([color]) => emit('change', color!));
}
</script>

<template>
  <div class="color-field">
    <ColorWell v-slot="{ close }" :label :value @change="(...change) => emit('change', ...change)">
      <UiButton v-if="optional" variant="ghost" tip="Suit the theme" @click="(emit('change', ''), close())"
        >Auto</UiButton
      >
    </ColorWell>
    <UiDraftInput :text="value" :commit placeholder="Auto" :aria-label="label" />
  </div>
</template>

<style scoped>
.color-field {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px;
}
</style>
