<script setup lang="ts">
/** `label` is its accessible name; put the visible text beside it. */
defineProps<{ label: string }>();
const model = defineModel<boolean>({ required: true });
</script>

<template>
  <button type="button" role="switch" :aria-label="label" :aria-checked="model" @click="model = !model" />
</template>

<style scoped>
button {
  position: relative;
  flex: none;
  width: 28px;
  height: 16px;
  padding: 0;
  border: 0;
  border-radius: 8px;
  background: var(--track);
  cursor: pointer;
  transition: background-color 120ms;
}
button::before {
  position: absolute;
  inset: -8px -4px;
  content: '';
}
button::after {
  position: absolute;
  top: 2px;
  left: 2px;
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: #fff;
  content: '';
  transition: translate 160ms var(--ease);
}
[aria-checked='true'] {
  background: var(--ink);
}
[aria-checked='true']::after {
  background: var(--on-ink);
  translate: 12px;
}
</style>
