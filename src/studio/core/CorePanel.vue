<script setup lang="ts">
import { Code, Lock, LockOpen } from '@lucide/vue';
import { computed, defineAsyncComponent, shallowRef, useTemplateRef } from 'vue';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import { useLooksStore } from '../looks/store';

const CoreEditor = defineAsyncComponent(() => import('./CoreEditor.vue'));

const looks = useLooksStore();
const isOpen = shallowRef(false);
const isLocked = computed(() => looks.draft.locked.includes('core'));

const panel = useTemplateRef('panel');
/** A press scrolls the editor into view; a change of effect does not. */
let wasPressed = false;

function toggle(): void {
  wasPressed = isOpen.value = !isOpen.value;
}

function reveal(): void {
  if (wasPressed) panel.value?.scrollIntoView({ block: 'nearest' });
  wasPressed = false;
}
</script>

<template>
  <section ref="panel" class="core-panel" aria-label="Core">
    <div class="head">
      <h2>Core</h2>
      <span>{{ looks.draft.values.core ? 'Custom' : 'Stock' }}</span>
      <UiIconButton
        :icon="isLocked ? Lock : LockOpen"
        label="Lock the core"
        :pressed="isLocked"
        @click="looks.draft.toggleLock('core')"
      />
      <UiButton :icon="Code" :aria-expanded="isOpen" @click="toggle">
        {{ isOpen ? 'Hide code' : 'Edit code' }}
      </UiButton>
    </div>
    <CoreEditor v-if="isOpen" :key="looks.draft.slot.name" :draft="looks.draft" @ready="reveal" />
  </section>
</template>

<style scoped>
.core-panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding: 12px var(--control) 16px;
  border-top: 1px solid var(--line);
}
.head {
  display: flex;
  gap: 4px;
  align-items: center;
  font-size: var(--text-sm);
}
h2 {
  margin: 0 4px 0 0;
  font-size: inherit;
  font-weight: 600;
}
span {
  flex: 1;
  color: var(--ink-faint);
}
</style>
