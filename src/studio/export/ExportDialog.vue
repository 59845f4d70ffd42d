<script setup lang="ts">
import { computed, reactive, shallowRef, useTemplateRef } from 'vue';
import type { Theme } from '../../params/host';
import UiDialog from '../../ui/UiDialog.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import { useGuardedValues } from '../core/guard';
import { useLooksStore } from '../looks/store';
import { useStageStore } from '../stage/store';
import { useNextTask } from '../tasks';
import CodeExport from './CodeExport.vue';
import MediaExport from './MediaExport.vue';
import { useExportStore } from './store';

const KINDS = [
  { value: 'code', label: 'Code' },
  { value: 'image', label: 'Image' },
  { value: 'video', label: 'Video' },
] as const;

const looks = useLooksStore();
const stage = useStageStore();
const choices = useExportStore();
const actions = useTemplateRef('actions');
const hasPanel = useNextTask();
const isBusy = shallowRef(false);

const chosenTheme = shallowRef<Theme | 'auto'>(stage.theme);
const fixedTheme = computed(() => (chosenTheme.value === 'auto' ? stage.theme : chosenTheme.value));
const theme = computed({
  get: () => (choices.kind === 'code' ? chosenTheme.value : fixedTheme.value),
  set: (next) => (chosenTheme.value = next),
});
const themes = computed(() => [
  { value: 'dark' as const, label: 'Dark' },
  { value: 'light' as const, label: 'Light' },
  ...(choices.kind === 'code' ? [{ value: 'auto' as const, label: 'Follow the page' }] : []),
]);

// As on the stage, a core that has not passed its trial is left out.
const whole = computed(() => looks.lookOf(looks.current, fixedTheme.value));
const values = useGuardedValues(
  reactive({ effect: computed(() => looks.current), values: computed(() => whole.value.values) }),
);
const look = computed(() => values.value && { ...whole.value, values: values.value });
</script>

<template>
  <UiDialog :title="`Export ${looks.effect.guide.label}`" :width="880">
    <div class="export">
      <fieldset :disabled="isBusy">
        <UiSegmented v-model="choices.kind" class="kinds" label="Export as" :options="KINDS" />
        <UiSegmented v-model="theme" label="Theme" :options="themes" />
      </fieldset>
      <template v-if="hasPanel && look && actions">
        <CodeExport v-if="choices.kind === 'code'" :look :theme :actions />
        <MediaExport v-else v-model:busy="isBusy" :kind="choices.kind" :look :theme="fixedTheme" :actions />
      </template>
    </div>
    <template #actions><div ref="actions" class="actions" /></template>
  </UiDialog>
</template>

<style scoped>
.export {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 16px;
  height: clamp(380px, 100dvh - 220px, 520px);
}
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  justify-content: space-between;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
.kinds {
  width: 232px;
  --segment-flex: 1;
}
.actions {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
  justify-content: flex-end;
  min-height: var(--control);
}
@media (max-width: 640px) {
  .export {
    height: auto;
    min-height: 460px;
  }
  .actions > :deep(.ui-button) {
    flex: 1;
  }
  fieldset > * {
    flex: 1 1 100%;
    --segment-flex: 1;
  }
}
</style>
