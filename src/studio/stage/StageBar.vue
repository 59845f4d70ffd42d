<script setup lang="ts">
import { Columns2, LayoutGrid, Pause, Play, Scan, Shuffle } from '@lucide/vue';
import { computed } from 'vue';
import type { MenuItem } from '../../ui/menu';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import UiMenu from '../../ui/UiMenu.vue';
import { useCompareStore } from '../compare/store';
import { useLooksStore } from '../looks/store';
import { KEYS } from '../shell/keys';
import { useShellStore } from '../shell/store';
import { useStageStore, ZOOMS } from './store';
import TimeScrubber from './TimeScrubber.vue';

const TRAYS = [
  { name: 'presets', label: 'Presets', tip: 'Built-in and saved looks', icon: LayoutGrid },
  { name: 'variations', label: 'Variations', tip: 'Six neighbours of this look', icon: Shuffle },
  { name: 'component', label: 'Component', tip: 'Try it on your own component', icon: Scan },
] as const;

const looks = useLooksStore();
const stage = useStageStore();
const shell = useShellStore();
const compare = useCompareStore();

const percent = (zoom: number) => `${Math.round(zoom * 100)}%`;
const zooms = computed<MenuItem[]>(() => [
  { label: 'Fit', shortcut: KEYS.fit, checked: !stage.zoom, run: () => (stage.zoom = undefined) },
  ...ZOOMS.map((zoom) => ({
    label: percent(zoom),
    checked: stage.zoom === zoom,
    run: () => (stage.zoom = zoom),
  })),
]);
const comparisons = computed<MenuItem[]>(() => [
  { label: 'Off', checked: !compare.mode, run: compare.stop },
  { label: 'Pin this look as A', shortcut: KEYS.pin, checked: compare.mode === 'pinned', run: compare.pin },
  {
    label: 'Dark beside light',
    shortcut: KEYS.themes,
    checked: compare.mode === 'themes',
    run: () => (compare.showsThemes = true),
  },
]);
</script>

<template>
  <div class="stage-bar">
    <UiIconButton
      :icon="stage.isPlaying ? Pause : Play"
      :label="stage.isPlaying ? 'Pause' : 'Play'"
      :tip="stage.isPlaying ? 'Pause and scrub' : 'Play'"
      :shortcut="KEYS.play"
      @click="stage.togglePlay"
    />

    <div class="time"><TimeScrubber v-if="!stage.isPlaying && shell.isSettled" :key="looks.current" /></div>
    <UiButton
      v-for="{ name, label, tip, icon } in TRAYS"
      :id="`open-${name}`"
      :key="name"
      variant="ghost"
      :icon
      :tip
      :shortcut="KEYS[name]"
      :aria-expanded="shell.tray === name"
      @click="shell.toggleTray(name)"
    >
      <span class="label">{{ label }}</span>
    </UiButton>
    <UiMenu label="Compare" side="top" :items="comparisons">
      <template #trigger="trigger">
        <UiButton
          v-bind="trigger"
          :class="{ on: compare.mode }"
          variant="ghost"
          :icon="Columns2"
          tip="See two looks side by side"
          :shortcut="KEYS.pin"
        >
          <span class="label">Compare</span>
        </UiButton>
      </template>
    </UiMenu>
    <UiMenu label="Zoom" side="top" :items="zooms">
      <template #trigger="trigger">
        <UiButton
          v-bind="trigger"
          class="zoom"
          variant="ghost"
          tip="Zoom"
          :shortcut="KEYS.zoomIn"
          :aria-label="`Zoom ${percent(stage.shownZoom)}`"
        >
          {{ percent(stage.shownZoom) }}
        </UiButton>
      </template>
    </UiMenu>
  </div>
</template>

<style scoped>
.stage-bar {
  container-type: inline-size;
  display: flex;
  gap: 2px;
  align-items: center;
  padding: 8px;
  overflow-x: auto;
  border-top: 1px solid var(--line);
}

.time {
  flex: 1;
}
.time:has(*) {
  min-width: 72px;
}
.on.ghost {
  background: var(--fill-hover);
  color: var(--ink);
}
.zoom {
  width: 48px;
  font-variant-numeric: tabular-nums;
}
.ui-button {
  position: relative;
}
@container (max-width: 640px) {
  .label {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
@media (max-width: 760px) {
  .stage-bar {
    padding: 4px 8px;
    border-bottom: 1px solid var(--line);
  }
}
</style>
