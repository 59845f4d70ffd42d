<script setup lang="ts">
import { X } from '@lucide/vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import { useShellStore } from './store';

defineProps<{ title: string }>();
const shell = useShellStore();

function close() {
  document.getElementById(`open-${shell.tray}`)?.focus();
  shell.tray = undefined;
}
</script>

<template>
  <section class="tray" :aria-label="title" @keydown.esc="close">
    <div class="head">
      <h2>{{ title }}</h2>
      <slot name="actions" />
      <UiIconButton :icon="X" :label="`Close ${title.toLowerCase()}`" shortcut="Esc" @click="close" />
    </div>
    <div class="body"><slot /></div>
  </section>
</template>

<style scoped>
.tray {
  container-type: inline-size;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
.head {
  display: flex;
  gap: 4px;
  align-items: center;
  padding: 8px 8px 4px 16px;
}
h2 {
  flex: 1;
  margin: 0;
  font-size: var(--text-sm);
  font-weight: 600;
}
.body {
  position: relative;
  padding: 4px 12px 8px;
  overflow: auto;
}
</style>
