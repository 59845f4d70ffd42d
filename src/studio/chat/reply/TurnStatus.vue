<script setup lang="ts">
import { computed } from 'vue';
import { useConversation } from '../conversation';
import type { Turn } from '../transcript/turn';
import type { Status } from '../../../agent/client/events';

const { turn } = defineProps<{ turn: Turn }>();
const chat = useConversation(turn.effect);
const hasText = computed(() => turn.reply !== '');

const status = computed((): Status | undefined => {
  if (chat.activity.isReconnecting) return { text: 'Reconnecting…' };
  return chat.activity.status ?? (hasText.value ? undefined : { text: 'Working…' });
});
</script>

<template>
  <div class="status">
    <template v-if="status">
      <span class="dot" />
      <span>{{ status.text }}</span>
      <span v-if="status.meta" class="meta">{{ status.meta }}</span>
      <progress
        v-if="status.progress !== undefined"
        class="ui-progress"
        :value="status.progress"
        max="100"
        :aria-label="status.text"
      />
    </template>
  </div>
</template>

<style scoped>
/* As tall as the footer that takes its place, so that the end of a reply moves nothing. */
.status.status {
  display: flex;
  gap: 8px;
  align-items: center;
  min-height: var(--control);
  margin-top: 4px;
  color: var(--ink-soft);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}
.dot {
  flex: none;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--ink);
}
.meta {
  color: var(--ink-faint);
  font-variant-numeric: tabular-nums;
}
progress {
  flex: none;
  width: 64px;
  margin-left: auto;
}
@media (prefers-reduced-motion: no-preference) {
  .dot {
    animation: breathe 700ms ease-in-out infinite alternate;
  }
}
@keyframes breathe {
  to {
    opacity: 0.35;
    scale: 0.7;
  }
}
</style>
