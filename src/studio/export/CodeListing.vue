<script setup lang="ts">
import { computed } from 'vue';
import { highlightWhole } from '../chat/markdown/highlight';
import '../chat/markdown/inks.css';

const { code, language } = defineProps<{ code: string; language: string; label: string }>();

const pieces = computed(() => highlightWhole(code, language));
</script>

<template>
  <pre class="code-inks" role="region" :aria-label="label" tabindex="0"><code><span
    v-for="({ text, kind }, at) in pieces" :key="at" :class="kind">{{ text }}</span></code></pre>
</template>

<style scoped>
pre {
  min-height: 0;
  margin: 0;
  padding: 12px 16px;
  overflow: auto;
  border-radius: var(--radius-md);
  background: var(--stage);
  box-shadow: inset 0 0 0 1px var(--line);
}
code {
  font: var(--text-sm) / 20px var(--font-mono);
  font-variant-ligatures: none;
}
</style>
