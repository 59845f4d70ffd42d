<script setup lang="ts">
import { Check, Mic, X } from '@lucide/vue';

defineProps<{ type: 'default' | 'pill' | 'mobile'; text: string; compact?: boolean }>();
</script>

<template>
  <div class="card" :class="type">
    <template v-if="!compact">
      <div class="bar">
        <Mic :size="16" class="quiet" />
        <span class="status">{{ text }}</span>
        <span v-if="type === 'default'" class="chip"><X :size="15" /></span>
        <span v-if="type !== 'mobile'" class="chip filled"><Check :size="15" /></span>
      </div>
      <p v-if="type === 'mobile'" class="heard">
        Find a quiet place for dinner <span class="quiet">near the station</span>
      </p>
    </template>
  </div>
</template>

<style scoped>
.card {
  overflow: hidden;
  padding: 14px 14px 0 20px;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 8%, transparent);
  font-size: 15px;
}
.pill {
  display: grid;
  grid-template-columns: 100%;
  padding: 0 12px 0 20px;
  font-size: 14px;
}
.mobile {
  padding: 40px 24px 0;
  font-size: 13px;
}
.bar {
  display: flex;
  gap: 8px;
  align-items: center;
}
.bar > svg,
.chip {
  flex: none;
}
.status {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.quiet {
  opacity: 0.6;
}
.chip {
  display: grid;
  place-items: center;
  width: 32px;
  height: 32px;
  border-radius: 50%;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 12%, transparent);
}
.filled {
  background: color-mix(in srgb, currentColor 12%, transparent);
  box-shadow: none;
}
.heard {
  margin: 16px 0 0;
  font-size: 22px;
  font-weight: 500;
  line-height: 1.25;
  letter-spacing: -0.015em;
}
</style>
