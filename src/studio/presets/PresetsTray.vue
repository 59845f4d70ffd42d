<script setup lang="ts">
import { Download, Ellipsis, Pencil, Plus, Trash2, Upload } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { readValues } from '../../params/apply-patch';
import type { MenuItem } from '../../ui/menu';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import UiMenu from '../../ui/UiMenu.vue';
import { hostChangesOf } from '../looks/draft';
import { useLooksStore } from '../looks/store';
import { KEYS } from '../shell/keys';
import { useShellStore } from '../shell/store';
import TrayFrame from '../shell/TrayFrame.vue';
import LookTile from '../stage/LookTile.vue';
import { applyPreset, isShowing } from './apply-preset';
import { downloadLooks } from './download-looks';
import { importFile } from './import-file';
import NameDialog from './NameDialog.vue';
import { usePresetsStore, type SavedPreset } from './store';
import { useGridWindow } from './use-grid-window';

/** With more than this many, there is a field to find one by name. */
const FEW = 16;

const looks = useLooksStore();
const shell = useShellStore();
const presets = usePresetsStore();
const id = looks.current;
const { spec, guide } = looks.effect;
const draft = computed(() => looks.draftOf(id));

const chooser = useFileDialog({ accept: '.json,application/json', multiple: false, reset: true });
chooser.onChange((files) => files?.[0] && importFile(files[0]));

async function rename({ key, look }: SavedPreset) {
  const name = await shell.ask<string | undefined>(NameDialog, {
    title: 'Rename preset',
    suggested: look.name ?? '',
  });
  if (name) presets.put({ key, look: { ...look, name } });
}

const menuOf = (preset: SavedPreset): MenuItem[] => [
  { label: 'Rename', icon: Pencil, run: () => rename(preset) },
  { label: 'Export as JSON', icon: Download, run: () => downloadLooks([preset.look]) },
  { label: 'Delete', icon: Trash2, danger: true, divided: true, run: () => presets.remove(preset) },
];

const tiles = computed(() => [
  ...presets.saved
    .filter(({ look }) => look.effect === id)
    .map((preset) => ({
      key: preset.key,
      name: preset.look.name ?? guide.label,
      values: preset.look.values,
      saved: preset,
    })),
  ...guide.presets.map(({ name, values }) => ({
    key: name,
    name,
    values: readValues(spec, values).values,
    saved: undefined,
  })),
]);

const query = shallowRef('');
const folded = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').trim().toLowerCase();
const found = computed(() => {
  const wanted = folded(query.value);
  return wanted ? tiles.value.filter(({ name }) => folded(name).includes(wanted)) : tiles.value;
});

const { start, end, gridStyle, toTop } = useGridWindow(useTemplateRef('grid'), () => found.value.length);
watch(query, toTop);
const shown = computed(() =>
  found.value.slice(start.value, end.value).map(({ saved, ...tile }) => ({
    ...tile,
    hostChanges: saved ? hostChangesOf(saved.look) : {},
    menu: saved && menuOf(saved),
  })),
);

const chosenKey = computed(() => tiles.value.find(({ values }) => isShowing(draft.value, values))?.key);
</script>

<template>
  <TrayFrame title="Presets">
    <template #actions>
      <input
        v-if="query || tiles.length > FEW"
        v-model="query"
        class="ui-input find"
        type="search"
        aria-label="Find a preset"
        placeholder="Find"
        @keydown.esc="query && $event.stopPropagation()"
      />
      <UiButton
        variant="ghost"
        :icon="Plus"
        tip="Save this look as a preset"
        :shortcut="KEYS.save"
        @click="shell.dialog = 'save'"
        >Save</UiButton
      >
      <UiIconButton :icon="Upload" label="Import presets" @click="chooser.open()" />
      <UiIconButton
        :icon="Download"
        label="Download saved presets"
        :disabled="!presets.isLoaded || !presets.saved.length"
        @click="downloadLooks(presets.saved.map(({ look }) => look))"
      />
    </template>
    <p v-if="!found.length" role="status">No preset has “{{ query.trim() }}” in its name.</p>
    <ul ref="grid" :style="gridStyle">
      <LookTile
        v-for="({ key, name, values, hostChanges, menu }, at) in shown"
        :key
        :label="name"
        :values
        :host-changes
        :aria-posinset="start + at + 1"
        :aria-setsize="found.length"
        :chosen="key === chosenKey"
        @choose="applyPreset(draft, values, hostChanges)"
      >
        <UiMenu v-if="menu" :label="name" :items="menu">
          <template #trigger="trigger">
            <UiIconButton
              v-bind="trigger"
              class="more"
              :icon="Ellipsis"
              :label="`More for ${name}`"
              tip="Rename, export or delete"
            />
          </template>
        </UiMenu>
      </LookTile>
    </ul>
  </TrayFrame>
</template>

<style scoped>
ul {
  display: grid;
  margin: 0;
  padding: 0;
  overflow-anchor: none;
}
p {
  margin: 32px 0 0;
  color: var(--ink-faint);
  text-align: center;
  overflow-wrap: anywhere;
}
.find {
  max-width: 160px;
  margin-left: 8px;
}
.more {
  position: relative;
}
</style>
