<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { range } from '../../params/spec';
import { nudge } from '../controls/gesture';
import { useStageStore } from './store';

const SPAN = 10;
const stage = useStageStore();

// The element may not have drawn its still frame yet, and gives no event when it has.
const pausedAt = shallowRef(stage.currentTime());
useIntervalFn(() => stage.time === undefined && (pausedAt.value = stage.currentTime()), 250);

const time = computed(() => stage.time ?? pausedAt.value);
/** The seconds around the moment of pausing. */
const param = computed(() => {
  const start = Math.max(0, Math.round(pausedAt.value - SPAN / 2));
  return range(start, start + SPAN, 0.02, 0);
});
</script>

<template>
  <div class="scrubber">
    <input
      type="range"
      aria-label="Time"
      :aria-valuetext="`${time.toFixed(2)} seconds`"
      :min="param.min"
      :max="param.max"
      :step="param.step"
      :value="time"
      @input="stage.time = ($event.target as HTMLInputElement).valueAsNumber"
      @keydown.up.down.left.right.prevent="stage.time = nudge(param, time, $event)"
    />
    <span aria-hidden="true">{{ time.toFixed(2) }} s</span>
  </div>
</template>

<style scoped>
.scrubber {
  display: flex;
  gap: 8px;
  align-items: center;
  min-width: 0;
  max-width: 280px;
  padding-inline: 4px 8px;
  color: var(--ink-faint);
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
input {
  flex: 1;
  width: 0;
  height: var(--control);
  margin: 0;
  background: linear-gradient(var(--track) 0 0) center / 100% 2px no-repeat;
  appearance: none;
  cursor: ew-resize;
}
input::-webkit-slider-thumb {
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: var(--ink);
  appearance: none;
}
input::-moz-range-thumb {
  width: 12px;
  height: 12px;
  border: 0;
  background: var(--ink);
}
@media (max-width: 760px) {
  span {
    display: none;
  }
}
</style>
