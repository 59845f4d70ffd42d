<script setup lang="ts">
import { ArrowUp, Globe, Plus, Sparkles } from '@lucide/vue';
import { computed } from 'vue';
import type { ValuesOf } from '../../../params/spec';
import { hostStyle } from '../../card';
import type { DemoProps } from '../../demo-props';
import type { spec } from '../spec';

const props = defineProps<DemoProps<ValuesOf<typeof spec>>>();

const style = computed(() => hostStyle(props.host, props.theme));
</script>

<template>
  <sheen-beam v-bind="attributes">
    <div v-if="values.size === 'sm'" class="card button" :style>
      <Sparkles :size="15" />
      {{ host.text }}
    </div>
    <div v-else class="card prompt" :class="{ single: host.height < 96 }" :style>
      <span class="placeholder">{{ compact ? '' : host.text }}</span>
      <div v-if="!compact" class="actions">
        <span class="chip round"><Plus :size="16" /></span>
        <span class="chip"><Globe :size="14" /> Search</span>
        <span class="chip round send"><ArrowUp :size="16" /></span>
      </div>
    </div>
  </sheen-beam>
</template>

<style scoped>
.card {
  display: flex;
  overflow: hidden;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 8%, transparent);
  font-size: 15px;
  white-space: nowrap;
}
.button {
  gap: 8px;
  align-items: center;
  justify-content: center;
  font-size: 14px;
  font-weight: 500;
}
.prompt {
  flex-direction: column;
  justify-content: space-between;
  padding: 18px 14px 14px;
}
.single {
  flex-direction: row;
  align-items: center;
  padding-block: 0;
}
.placeholder {
  overflow: hidden;
  padding-inline: 6px;
  text-overflow: ellipsis;
  opacity: 0.66;
}
.actions {
  display: flex;
  gap: 8px;
}
.chip {
  display: flex;
  gap: 6px;
  align-items: center;
  height: 32px;
  padding: 0 12px;
  border-radius: 16px;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 12%, transparent);
  font-size: 13px;
  opacity: 0.75;
}
.round {
  padding: 0 8px;
}
.send {
  margin-left: auto;
  background: color-mix(in srgb, currentColor 12%, transparent);
  box-shadow: none;
  opacity: 1;
}
.single .chip:not(.send) {
  display: none;
}
</style>
