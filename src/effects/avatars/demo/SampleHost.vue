<script setup lang="ts">
import type { ValuesOf } from '../../../params/spec';
import { hostStyle } from '../../card';
import type { DemoProps } from '../../demo-props';
import type { spec } from '../spec';

const props = defineProps<DemoProps<ValuesOf<typeof spec>>>();

const STATUS = {
  default: 'Ready when you are',
  working: 'Reading 14 files…',
  sleeping: 'Away until morning',
};
const TEAM = ['Ada', 'Basil', 'Momo'];

/** Team-mates share the material and the motion, and take the rest from their names. */
const mate = (seed: string) => ({
  ...props.attributes,
  '^size': '24',
  '^seed': seed,
  '^type': 'auto',
  '^path': '',
  '^color': '',
  '^ink': '',
  '^state': 'default',
});
</script>

<template>
  <div class="scene">
    <sheen-avatars v-bind="attributes" role="img" :aria-label="host.text" />
    <div v-if="!compact" class="card" :style="hostStyle(host, theme)">
      <sheen-avatars v-bind="{ ...attributes, '^size': '36' }" />
      <div class="words">
        <strong>{{ host.text }}</strong>
        <span>{{ STATUS[values.state] }}</span>
      </div>
      <sheen-avatars v-for="name in TEAM" :key="name" v-bind="mate(name)" />
    </div>
  </div>
</template>

<style scoped>
.scene {
  display: flex;
  flex-direction: column;
  gap: 32px;
  align-items: center;
}
sheen-avatars {
  flex: none;
}
.card {
  display: flex;
  gap: 6px;
  align-items: center;
  padding: 0 16px 0 12px;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 8%, transparent);
}
.words {
  flex: 1;
  min-width: 0;
  margin-left: 6px;
  font-size: 13px;
  line-height: 18px;
  white-space: nowrap;
}
.words > * {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
}
.words strong {
  font-weight: 600;
}
.words span {
  opacity: 0.66;
}
</style>
