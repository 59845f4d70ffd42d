<script setup lang="ts">
import type { Component } from 'vue';

const { variant = 'secondary', pressed = undefined } = defineProps<{
  variant?: 'primary' | 'secondary' | 'ghost';
  icon?: Component;
  /** Makes it a toggle. */
  pressed?: boolean;
  tip?: string;
  /** Such as "Mod+Z". It is only shown: the key is bound elsewhere. */
  shortcut?: string;
}>();
</script>

<template>
  <button
    type="button"
    class="ui-button"
    :class="variant"
    :aria-pressed="pressed"
    :data-tip="tip"
    :data-shortcut="shortcut"
  >
    <component :is="icon" v-if="icon" :size="15" :stroke-width="1.75" aria-hidden="true" />
    <slot />
  </button>
</template>

<style>
.ui-button {
  display: inline-flex;
  flex: none;
  gap: 6px;
  align-items: center;
  justify-content: center;
  height: var(--control);
  padding: 0 10px;
  border: 0;
  border-radius: var(--radius-sm);
  background: none;
  font-size: var(--text-sm);
  font-weight: 500;
  white-space: nowrap;
  cursor: pointer;
  transition:
    background-color 120ms,
    opacity 120ms;

  &:disabled {
    opacity: 0.4;
    cursor: default;
  }
  &.primary {
    padding: 0 12px;
    background: var(--ink);
    color: var(--on-ink);
  }
  &.secondary {
    background: var(--fill);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  &.ghost {
    color: var(--ink-soft);
  }
  &.ghost:is([aria-pressed='true'], [aria-expanded='true']) {
    background: var(--fill-hover);
    color: var(--ink);
  }
  @media (hover: hover) {
    &.primary:enabled:hover {
      opacity: 0.88;
    }
    &:not(.primary):enabled:hover {
      background: var(--fill-hover);
    }
    &.ghost:enabled:hover {
      color: var(--ink);
    }
  }
}
</style>
