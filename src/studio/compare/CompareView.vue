<script setup lang="ts">
import { useElementSize, watchDebounced } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { useLooksStore } from '../looks/store';
import { stageElements } from '../stage/elements';
import StagePane from '../stage/StagePane.vue';
import { useStageStore } from '../stage/store';
import DifferenceList from './DifferenceList.vue';
import { useCompareStore } from './store';

const looks = useLooksStore();
const stage = useStageStore();
const compare = useCompareStore();
const { width, height } = useElementSize(useTemplateRef('panes'));

const panes = computed(() => {
  const { values, host, hostChanges } = looks.draft;
  if (compare.mode === 'themes' || !compare.pinned) {
    return (['dark', 'light'] as const).map((theme) => ({
      values,
      host,
      theme,
      caption: theme === 'dark' ? 'Dark' : 'Light',
      isMain: theme === stage.theme,
    }));
  }
  const pinned = { ...compare.pinned, paused: values.paused! };
  const { theme } = stage;
  return [
    {
      values: pinned,
      host: { ...looks.effect.guide.host(pinned), ...hostChanges },
      theme,
      caption: 'A · pinned',
    },
    { values, host, theme, caption: 'B · yours now', isMain: true },
  ];
});
const isStacked = computed(
  () => looks.draft.host.width / looks.draft.host.height > width.value / height.value,
);

// Both panes start together, but a change of speed leaves one ahead. Once it rests, both go back on one clock.
watchDebounced(
  () => [compare.pinned, looks.draft.values],
  () => {
    const time = stage.currentTime();
    if (compare.mode === 'pinned')
      for (const element of stageElements(looks.current, 'all')) element.currentTime = time;
  },
  { debounce: 500 },
);
</script>

<template>
  <div class="compare">
    <div ref="panes" class="panes" :class="{ stacked: isStacked }">
      <StagePane v-for="pane in panes" :key="pane.caption" v-bind="pane" />
    </div>
    <DifferenceList v-if="compare.mode === 'pinned' && compare.pinned" :pinned="compare.pinned" />
  </div>
</template>

<style scoped>
.compare {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.panes {
  --pane-padding: 24px 28px;
  display: flex;
  flex: 1;
  gap: 1px;
  min-height: 0;
  background: var(--line-strong);
}
.stacked {
  --pane-padding: 24px 56px;
  flex-direction: column;
}
</style>
