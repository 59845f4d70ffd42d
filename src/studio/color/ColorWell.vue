<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import UiPopover from '../../ui/UiPopover.vue';

const ColorPicker = defineAsyncComponent(() => import('./ColorPicker.vue'));

defineProps<{ label: string; value: string }>();
const emit = defineEmits<{ change: [value: string, gesture?: object] }>();
</script>

<template>
  <UiPopover :label align="start">
    <template #trigger="trigger">
      <button
        v-bind="trigger"
        type="button"
        class="well"
        :class="{ auto: !value }"
        :style="{ backgroundColor: value }"
        :aria-label="`Pick ${label}`"
        :aria-description="value || 'Auto'"
      />
    </template>
    <template #default="{ close }">
      <ColorPicker :value="value || '#808080'" @change="(...change) => emit('change', ...change)">
        <slot :close />
      </ColorPicker>
    </template>
  </UiPopover>
</template>

<style scoped>
.well {
  flex: none;
  width: var(--control);
  height: var(--control);
  padding: 0;
  border: 0;
  border-radius: var(--radius-sm);
  box-shadow: inset 0 0 0 1px var(--line-strong);
  cursor: pointer;
}
.auto {
  background: linear-gradient(135deg, var(--track) 50%, var(--fill) 0);
}
</style>
