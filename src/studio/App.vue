<script setup lang="ts">
import { defineAsyncComponent, onMounted } from 'vue';
import { isEffectId } from '../effects/registry';
import UiButton from '../ui/UiButton.vue';
import UiToasts from '../ui/UiToasts.vue';
import UiTooltips from '../ui/UiTooltips.vue';
import { useLooksStore } from './looks/store';
import SidePanel from './shell/SidePanel.vue';
import { useShellStore } from './shell/store';
import EffectPreview from './stage/EffectPreview.vue';

const ExportDialog = defineAsyncComponent(() => import('./export/ExportDialog.vue'));

const looks = useLooksStore();
const shell = useShellStore();
function follow() {
  const routed = location.hash.slice(2);
  if (isEffectId(routed)) looks.current = routed;
}
follow();
addEventListener('hashchange', follow);
onMounted(async () => {
  shell.isSettled = true;
  (await import('./chat/resume')).resumePendingTurns();
});
</script>

<template>
  <main>
    <div class="stage">
      <EffectPreview :effect="looks.current" :values="looks.values[looks.current]" theme="dark" />
      <UiButton variant="primary" @click="shell.dialog = 'export'">Export</UiButton>
    </div>
    <SidePanel />
  </main>
  <ExportDialog v-if="shell.dialog === 'export'" open @update:open="shell.dialog = undefined" />
  <UiToasts />
  <UiTooltips />
</template>

<style scoped>
main {
  display: grid;
  grid-template: 100dvh / 1fr 336px;
}
.stage {
  display: grid;
  place-items: center;
  background: var(--stage);
}
</style>
