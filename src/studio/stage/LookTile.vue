<script setup lang="ts">
import type { Host } from '../../params/host';
import type { Values } from '../../params/spec';
import { useLooksStore } from '../looks/store';
import LookThumbnail from './LookThumbnail.vue';

const { chosen = undefined } = defineProps<{
  values: Values;
  hostChanges: Partial<Host>;
  label: string;
  description?: string;
  chosen?: boolean;
}>();
defineEmits<{ choose: [] }>();
const effect = useLooksStore().current;
</script>

<template>
  <li class="tile" :class="{ chosen }">
    <div class="picture"><LookThumbnail :effect :values :host-changes /></div>
    <div class="foot">
      <button
        type="button"
        class="choose"
        :aria-pressed="chosen"
        :aria-description="description"
        @click="$emit('choose')"
      >
        {{ label }}
      </button>
      <slot />
    </div>
  </li>
</template>

<style scoped>
.tile {
  --control: 26px;
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  padding: 4px 4px 0;
  border-radius: 10px;
  color: var(--ink-soft);
  list-style: none;
}
.tile:hover {
  background: var(--fill);
  color: var(--ink);
}
.tile.chosen {
  background: var(--fill-hover);
  color: var(--ink);
}
.picture {
  position: relative;
  border-radius: var(--radius-sm);
  background: var(--stage);
}
.foot {
  display: flex;
}
.choose {
  flex: 1;
  height: var(--control);
  padding: 0 4px;
  overflow: hidden;
  border: 0;
  outline: 0;
  background: none;
  font-size: var(--text-sm);
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}
.choose::after {
  position: absolute;
  inset: 0;
  border-radius: 10px;
  content: '';
}
.choose:focus-visible::after {
  outline: 2px solid var(--focus);
  outline-offset: -2px;
}
</style>
