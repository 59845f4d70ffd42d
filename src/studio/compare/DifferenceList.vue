<script setup lang="ts">
import { ArrowLeftRight, X } from '@lucide/vue';
import { computed } from 'vue';
import { describeChange } from '../../effects/describe';
import { isLive } from '../../params/conditions';
import type { Values } from '../../params/spec';
import { changesBetween } from '../../params/values';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import { useLooksStore } from '../looks/store';
import { useCompareStore } from './store';

const props = defineProps<{ pinned: Values }>();
const looks = useLooksStore();
const compare = useCompareStore();

const differences = computed(() => {
  const { values } = looks.draft;
  const shows = (key: string) =>
    key !== 'paused' && [props.pinned, values].some((look) => isLive(looks.effect.spec, look, key));
  return changesBetween(props.pinned, values).filter(({ key }) => shows(key));
});

function swap() {
  const { pinned } = props;
  compare.pin();
  looks.restore(looks.current, pinned);
}
</script>

<template>
  <div class="differences">
    <ul v-if="differences.length" aria-label="Differences from A to B" tabindex="0">
      <li v-for="change in differences" :key="change.key">{{ describeChange(looks.effect, change) }}</li>
    </ul>
    <p v-else>A is pinned. Change anything to see the difference.</p>
    <UiButton
      variant="ghost"
      :icon="ArrowLeftRight"
      tip="Go on from A, and pin B"
      :disabled="!differences.length"
      @click="swap"
      >Swap</UiButton
    >
    <UiIconButton :icon="X" label="Stop comparing" @click="compare.stop" />
  </div>
</template>

<style scoped>
.differences {
  display: flex;
  gap: 2px;
  align-items: center;
  padding: 8px 8px 8px 12px;
  border-top: 1px solid var(--line);
  background: var(--panel);
  font-size: var(--text-sm);
}
ul,
p {
  flex: 1;
  min-width: 0;
  margin: 0;
}
p {
  color: var(--ink-faint);
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  max-height: min(76px, 6dvh + 4px);
  padding: 0;
  overflow: auto;
  list-style: none;
}
li {
  padding: 2px 8px;
  border-radius: var(--radius-sm);
  background: var(--fill);
  color: var(--ink-soft);
  font-variant-numeric: tabular-nums;
}
</style>
