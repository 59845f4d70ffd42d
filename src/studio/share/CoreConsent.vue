<script setup lang="ts">
import UiButton from '../../ui/UiButton.vue';
import UiDialog from '../../ui/UiDialog.vue';

defineProps<{ source: string; code: string }>();
const emit = defineEmits<{ answer: [agreed: boolean] }>();
</script>

<template>
  <UiDialog
    title="Run its custom core?"
    :description="`${source} brings shader code of its own. It cannot reach your data or the network, but it could flash or slow this tab. Run it only if you trust the sender.`"
    :width="560"
    @close="emit('answer', false)"
  >
    <pre tabindex="0">{{ code }}</pre>
    <template #actions>
      <UiButton @click="emit('answer', false)">Use the stock core</UiButton>
      <UiButton variant="primary" @click="emit('answer', true)">Run the custom core</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
pre {
  max-height: 240px;
  margin: 0;
  padding: 12px;
  overflow: auto;
  border-radius: var(--radius-md);
  background: var(--fill);
  font: var(--text-xs) / 1.6 var(--font-mono);
}
</style>
