<script setup lang="ts">
import { defineAsyncComponent, useTemplateRef, watchEffect } from 'vue';
import { sharedRuntime } from '../../gl/runtime';
import { useCompareStore } from '../compare/store';
import { useLooksStore } from '../looks/store';
import { useShellStore } from '../shell/store';
import StagePane from './StagePane.vue';
import { useStageStore } from './store';

const CompareView = defineAsyncComponent(() => import('../compare/CompareView.vue'));
const HostHandles = defineAsyncComponent(() => import('../host/HostHandles.vue'));
const VisitBanner = defineAsyncComponent(() => import('../share/VisitBanner.vue'));

const looks = useLooksStore();
const stage = useStageStore();
const shell = useShellStore();
const compare = useCompareStore();
const hasWebGl = !!sharedRuntime().gpu;
const demoButtons = useTemplateRef('demoButtons');
watchEffect(() => (stage.toolbar = demoButtons.value ?? undefined));
</script>

<template>
  <section class="stage" aria-label="Preview">
    <p v-if="!hasWebGl" class="notice" role="alert">
      <strong>The effects need WebGL2, which this browser has not got or has turned off.</strong>
      Turn on graphics acceleration in its settings, or try another browser. You can still tune and export.
    </p>
    <VisitBanner v-if="looks.visits.has(looks.current)" />
    <CompareView v-if="compare.mode" :key="`${looks.current} ${compare.mode}`" />
    <StagePane
      v-else
      v-slot="{ scale }"
      is-main
      :values="looks.draft.values"
      :host="looks.draft.host"
      :theme="stage.theme"
    >
      <HostHandles v-if="shell.tray === 'component'" :key="looks.current" :scale />
    </StagePane>
    <div ref="demoButtons" class="demo-buttons" />
  </section>
</template>

<style scoped>
.stage {
  position: relative;
  isolation: isolate;
  display: flex;
  flex-direction: column;
  background: var(--stage);
}
.demo-buttons {
  display: flex;
  gap: 2px;
  align-items: center;
  align-self: center;
  max-width: calc(100% - 16px);
  margin-block: 4px;
  padding: 4px;
  border-radius: 10px;
  background: var(--panel);
  box-shadow: 0 0 0 1px var(--line);
}
/* They float only where that covers nothing. */
@media (min-width: 761px) and (min-height: 600px) {
  .pane + .demo-buttons {
    position: absolute;
    bottom: 8px;
  }
}
.demo-buttons:not(:has(*)) {
  display: none;
}
.notice {
  margin: 0;
  padding: 12px 16px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
  color: var(--ink-soft);
}
strong {
  display: block;
  color: var(--ink);
  font-weight: 500;
}
</style>
