<script setup lang="ts" generic="T extends string | number">
import { useId } from 'vue';

defineProps<{ label: string; options: readonly { value: T; label: string; disabled?: boolean }[] }>();
const model = defineModel<T>({ required: true });
const name = useId();
</script>

<template>
  <div class="segmented" role="radiogroup" :aria-label="label">
    <label v-for="option in options" :key="option.value">
      <input
        class="ui-cover"
        type="radio"
        :name
        :checked="option.value === model"
        :disabled="option.disabled"
        @change="model = option.value"
      />
      {{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.segmented {
  display: flex;
  flex-wrap: wrap;
  padding: 2px;
  border-radius: var(--radius-sm);
  background: var(--fill);
}
label {
  position: relative;
  flex: var(--segment-flex, auto);
  padding: 0 8px;
  border-radius: 4px;
  color: var(--ink-soft);
  font-size: var(--text-sm);
  line-height: calc(var(--control) - 4px);
  text-align: center;
  white-space: nowrap;
}
label:hover {
  color: var(--ink);
}
label:has(:checked) {
  background: var(--selected);
  box-shadow: var(--selected-edge);
  color: var(--ink);
}
label:has(:disabled) {
  opacity: 0.4;
}
</style>
