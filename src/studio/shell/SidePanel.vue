<script setup lang="ts">
import { defineAsyncComponent, shallowRef, watchEffect } from 'vue';
import ControlList from '../controls/ControlList.vue';
import HintLine from '../controls/HintLine.vue';
import { useLooksStore } from '../looks/store';
import { useNextTask } from '../tasks';
import { KEYS } from './keys';
import { useShellStore } from './store';

const ChatPanel = defineAsyncComponent(() => import('../chat/ChatPanel.vue'));
const CorePanel = defineAsyncComponent(() => import('../core/CorePanel.vue'));

const TABS = [
  { id: 'manual', label: 'Manual controls', shortcut: KEYS.manual },
  { id: 'agent', label: 'Agent', shortcut: KEYS.agent },
] as const;

const shell = useShellStore();
const looks = useLooksStore();
const hasControls = useNextTask();
const hasChat = shallowRef(false);
watchEffect(() => (hasChat.value ||= shell.tab === 'agent'));
watchEffect(() => {
  const id = shell.tab === 'agent' && looks.current;
  // A failure is reported by the first turn.
  if (id) import('../provider/warm-tuner').then(({ warmTuner }) => warmTuner(id)).catch(() => {});
});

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
        <span v-if="id === 'manual' && looks.draft.moved.size" class="count" aria-hidden="true">
          {{ looks.draft.moved.size }}
        </span>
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
        <ControlList v-if="hasControls" :key="looks.current" />
        <CorePanel v-if="shell.isSettled" />
        <HintLine />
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
  flex: 1;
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
.count {
  margin-left: 2px;
  padding: 1px 5px;
  border-radius: 8px;
  background: var(--fill-hover);
  color: var(--ink);
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;
}
.page {
  position: relative;
  grid-area: 2 / 1;
}
.manual {
  display: flex;
  flex-direction: column;
  scroll-padding-block: 32px 64px;
  overflow: hidden auto;
}
.manual > * {
  flex: none;
}
.agent {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.away {
  visibility: hidden;
}
</style>
