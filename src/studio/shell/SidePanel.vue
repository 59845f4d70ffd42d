<script setup lang="ts">
import { defineAsyncComponent, shallowRef, watchEffect } from 'vue';
import ControlList from '../controls/ControlList.vue';
import { useShellStore } from './store';

const ChatPanel = defineAsyncComponent(() => import('../chat/ChatPanel.vue'));
const CorePanel = defineAsyncComponent(() => import('../core/CorePanel.vue'));

const TABS = [
  { id: 'manual', label: 'Manual controls', shortcut: 'M' },
  { id: 'agent', label: 'Agent', shortcut: 'A' },
] as const;

const shell = useShellStore();
const hasChat = shallowRef(false);
watchEffect(() => (hasChat.value ||= shell.tab === 'agent'));

function step({ key }: KeyboardEvent) {
  const other = shell.tab === 'manual' ? 'agent' : 'manual';
  shell.tab = key === 'Home' ? 'manual' : key === 'End' ? 'agent' : other;
  document.getElementById(`tab-${shell.tab}`)?.focus();
}
</script>

<template>
  <section class="side-panel" aria-label="Tuning">
    <div class="tabs" role="tablist" aria-label="Tune by" @keydown.left.right.home.end.prevent="step">
      <button
        v-for="{ id, label, shortcut } in TABS"
        :id="`tab-${id}`"
        :key="id"
        role="tab"
        :aria-selected="shell.tab === id"
        :aria-controls="`panel-${id}`"
        :tabindex="shell.tab === id ? 0 : -1"
        :data-tip="label"
        :data-shortcut="shortcut"
        @click="shell.tab = id"
      >
        {{ label }}
      </button>
    </div>
    <!-- A hidden tab keeps its layout, and so its scroll position. -->
    <div
      v-for="{ id } in TABS"
      :id="`panel-${id}`"
      :key="id"
      class="page"
      :class="[id, { away: shell.tab !== id }]"
      role="tabpanel"
      :aria-labelledby="`tab-${id}`"
      :inert="shell.tab !== id"
    >
      <template v-if="id === 'manual'">
        <ControlList />
        <CorePanel v-if="shell.isSettled" />
      </template>
      <ChatPanel v-else-if="hasChat" />
    </div>
  </section>
</template>

<style scoped>
.side-panel {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--panel);
}
.tabs {
  display: flex;
  gap: 4px;
  padding: 8px;
  border-bottom: 1px solid var(--line);
}
[role='tab'] {
  height: var(--control);
  padding: 0 8px;
  border: 0;
  border-radius: var(--radius-sm);
  background: none;
  color: var(--ink-faint);
  font-size: var(--text-sm);
  font-weight: 500;
  cursor: pointer;
}
[role='tab']:hover {
  color: var(--ink);
}
[role='tab'][aria-selected='true'] {
  background: var(--fill-hover);
  color: var(--ink);
}
.page {
  position: relative;
  grid-area: 2 / 1;
}
.manual {
  overflow: hidden auto;
}
.agent {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.away {
  visibility: hidden;
}
</style>
