<script setup lang="ts">
import UiButton from '../../ui/UiButton.vue';
import UiDialog from '../../ui/UiDialog.vue';

const MOST_LINES = 500;

defineProps<{ summary: string; lines: string[] }>();
const emit = defineEmits<{ answer: [] }>();
</script>

<template>
  <UiDialog
    :title="summary"
    description="Some things in the file were changed or skipped."
    :width="520"
    @close="emit('answer')"
  >
    <ul tabindex="0">
      <li v-for="(line, at) in lines.slice(0, MOST_LINES)" :key="at">{{ line }}</li>
      <li v-if="lines.length > MOST_LINES">And {{ lines.length - MOST_LINES }} more.</li>
    </ul>
    <template #actions><UiButton variant="primary" @click="emit('answer')">Done</UiButton></template>
  </UiDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 6px;
  max-height: 280px;
  margin: 0;
  padding: 12px;
  overflow: auto;
  border-radius: var(--radius-md);
  background: var(--fill);
  font-size: var(--text-sm);
  list-style: none;
  overflow-wrap: anywhere;
}
</style>
