<script setup lang="ts">
import { computed } from 'vue';
import { useLooksStore } from '../looks/store';
import { useShellStore } from '../shell/store';

const looks = useLooksStore();
const shell = useShellStore();
const hint = computed(() => shell.hinted && looks.effect.guide.params[shell.hinted]?.hint);
const idle = computed(() =>
  looks.draft.moved.size
    ? 'A star marks each control that the agent moved.'
    : 'Drag, type a value, or use the arrow keys.',
);
</script>

<template>
  <!-- Screen readers get each hint as its control's description. -->
  <p class="hint" :class="{ idle: !hint }" aria-hidden="true">
    {{ hint || idle }}
  </p>
</template>

<style scoped>
.hint {
  position: sticky;
  bottom: 0;
  z-index: 4;
  display: flex;
  align-items: center;
  min-height: 45px;
  margin: auto 0 0;
  padding: 0 16px 0 var(--control);
  border-top: 1px solid var(--line);
  background: var(--panel);
  color: var(--ink-soft);
  font-size: var(--text-xs);
  line-height: 15px;
}
.idle {
  color: var(--ink-faint);
}
@media (max-width: 760px) {
  .hint {
    min-height: 36px;
  }
}
</style>
