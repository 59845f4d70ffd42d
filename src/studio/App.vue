<script setup lang="ts">
import { defineAsyncComponent, onMounted, watchEffect, type Component } from 'vue';
import UiToasts from '../ui/UiToasts.vue';
import UiTooltips from '../ui/UiTooltips.vue';
import { useCompareStore } from './compare/store';
import { useLooksStore } from './looks/store';
import { useShortcuts } from './shell/commands';
import EffectList from './shell/EffectList.vue';
import { firstPreviewFrame } from './shell/first-frame';
import { useRoute } from './shell/route';
import SidePanel from './shell/SidePanel.vue';
import { useShellStore } from './shell/store';
import TopBar from './shell/TopBar.vue';
import { useFileDrop } from './shell/use-file-drop';
import StageBar from './stage/StageBar.vue';
import StageView from './stage/StageView.vue';
import { useStageStore } from './stage/store';

const TRAYS = {
  presets: defineAsyncComponent(() => import('./presets/PresetsTray.vue')),
  variations: defineAsyncComponent(() => import('./variations/VariationsTray.vue')),
  component: defineAsyncComponent(() => import('./host/ComponentTray.vue')),
};
const DIALOGS: Record<string, Component> = {
  export: defineAsyncComponent(() => import('./export/ExportDialog.vue')),
  share: defineAsyncComponent(() => import('./share/ShareDialog.vue')),
  save: defineAsyncComponent(() => import('./presets/SaveDialog.vue')),
  shortcuts: defineAsyncComponent(() => import('./shell/ShortcutsDialog.vue')),
};

const looks = useLooksStore();
const stage = useStageStore();
const shell = useShellStore();
const compare = useCompareStore();
const dropPrompt = useFileDrop();
useRoute();
useShortcuts();
watchEffect(() => (document.documentElement.dataset.theme = stage.theme));

onMounted(async () => {
  await firstPreviewFrame(looks.current);
  shell.isSettled = true;
  (await import('./chat/resume')).resumePendingTurns();
});
</script>

<template>
  <div class="studio">
    <TopBar class="top" />
    <EffectList class="list" />
    <main :class="{ 'has-tray': shell.tray, 'is-comparing': compare.mode }">
      <StageView class="view" />
      <p v-if="dropPrompt" class="ui-drop-prompt drop">{{ dropPrompt }}</p>
      <StageBar class="bar" />
      <div v-if="shell.tray" class="tray-area" :class="shell.tray">
        <component :is="TRAYS[shell.tray]" :key="looks.current" />
      </div>
      <SidePanel class="panel" />
    </main>
  </div>
  <component :is="DIALOGS[shell.dialog]" v-if="shell.dialog" @close="shell.dialog = undefined" />
  <component :is="shell.question.component" v-if="shell.question" v-bind="shell.question.props" />
  <UiToasts />
  <UiTooltips />
</template>

<style src="./layout.css" scoped />
