<script setup lang="ts">
import { CornerDownLeft } from '@lucide/vue';
import type { Guide } from '../../effects/guide';

defineProps<{ guide: Guide; isTuner: boolean }>();
defineEmits<{ ask: [string] }>();
</script>

<template>
  <div class="welcome">
    <h2>How should it look?</h2>
    <p>
      Say it in your own words, or drop in an image for its colours.
      <template v-if="isTuner"
        >The built-in tuner reads English and Chinese by rules, with no AI model.</template
      >
    </p>
    <ul aria-label="Examples">
      <li v-for="example in guide.examples" :key="example">
        <button type="button" @click="$emit('ask', example)">
          {{ example }}
          <CornerDownLeft :size="13" aria-hidden="true" />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.welcome {
  padding: 16px 12px;
}
h2 {
  margin: 0 4px;
  font-size: var(--text-lg);
  font-weight: 600;
}
p {
  margin: 4px 4px 16px;
  color: var(--ink-faint);
}
ul {
  display: grid;
  gap: 4px;
  margin: 0;
  padding: 0;
  list-style: none;
}
button {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  padding: 8px 12px;
  border: 0;
  border-radius: var(--radius-md);
  background: var(--fill);
  color: var(--ink-soft);
  text-align: left;
  cursor: pointer;
  transition: background-color 120ms;
}
svg {
  flex: none;
  opacity: 0;
}
button:is(:hover, :focus-visible) {
  background: var(--fill-hover);
  color: var(--ink);
}
button:is(:hover, :focus-visible) svg {
  opacity: 0.6;
}
</style>
