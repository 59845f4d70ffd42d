<script setup lang="ts">
// One tooltip for the whole page: it serves any element with `data-tip`, and `data-shortcut` if it has one.
import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { nextTick, shallowRef, useTemplateRef } from 'vue';
import UiKeys from './UiKeys.vue';

const GAP = 6;
const bubble = useTemplateRef('bubble');
const tip = shallowRef<{ text?: string; shortcut?: string; left?: string; top?: string }>();
let owner: HTMLElement | null = null;

async function show() {
  if (!owner?.isConnected || owner.ariaExpanded === 'true') return;
  const anchor = owner.getBoundingClientRect();
  tip.value = { text: owner.dataset.tip, shortcut: owner.dataset.shortcut };
  await nextTick();
  if (!bubble.value) return;
  const { offsetWidth: width, offsetHeight: height } = bubble.value;
  const left = Math.max(GAP, Math.min(anchor.left + (anchor.width - width) / 2, innerWidth - width - GAP));
  const top = anchor.top > height + 2 * GAP ? anchor.top - height - GAP : anchor.bottom + GAP;
  tip.value = { ...tip.value, left: `${Math.round(left)}px`, top: `${Math.round(top)}px` };
}

const delay = useTimeoutFn(show, 450, { immediate: false });

function hide() {
  delay.stop();
  tip.value = undefined;
}

function follow(target: EventTarget | null) {
  const next = target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null;
  if (next === owner) return;
  const wasShown = !!tip.value;
  hide();
  owner = next;
  if (wasShown) void show();
  else if (owner) delay.start();
}

useEventListener('pointerover', (event) => event.pointerType !== 'touch' && follow(event.target));
useEventListener('focusin', ({ target }) => (target as Element).matches(':focus-visible') && follow(target));
useEventListener(['pointerdown', 'keydown', 'focusout', 'wheel'], hide, { capture: true, passive: true });
</script>

<template>
  <div v-if="tip" ref="bubble" class="tooltip" :style="{ left: tip.left, top: tip.top }" aria-hidden="true">
    {{ tip.text }}
    <UiKeys v-if="tip.shortcut" :shortcut="tip.shortcut" />
  </div>
</template>

<style scoped>
.tooltip {
  position: fixed;
  top: 0;
  left: 0;
  z-index: 50;
  display: flex;
  gap: 8px;
  align-items: center;
  width: max-content;
  max-width: 300px;
  padding: 4px 8px;
  border-radius: var(--radius-sm);
  background: var(--raised);
  box-shadow: var(--shadow);
  font-size: var(--text-sm);
  pointer-events: none;
}
</style>
