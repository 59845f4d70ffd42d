<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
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
