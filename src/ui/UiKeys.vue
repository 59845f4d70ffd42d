<script setup lang="ts">
import { shortcutKeys } from './shortcut';

defineProps<{ shortcut: string }>();
</script>

<template>
  <span class="keys">
    <kbd v-for="key in shortcutKeys(shortcut)" :key>{{ key }}</kbd>
  </span>
</template>

<style scoped>
.keys {
  display: inline-flex;
  gap: 2px;
}
kbd {
  min-width: 18px;
  padding: 0 4px;
  border-radius: 4px;
  box-shadow: inset 0 0 0 1px var(--line-strong);
  color: var(--ink-soft);
  font: var(--text-xs) / 18px var(--font-sans);
  text-align: center;
}
</style>
