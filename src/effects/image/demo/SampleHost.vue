<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ValuesOf } from '../../../params/spec';
import UiSegmented from '../../../ui/UiSegmented.vue';
import type { DemoProps } from '../../demo-props';
import { pictureStyle } from '../guide';
import type { spec } from '../spec';
import { LOOP_MARK, turnAt } from '../timeline';
import { sampleFor } from './samples';

const props = defineProps<DemoProps<ValuesOf<typeof spec>>>();

const VIEWS = [
  { value: 'reveal', label: 'Reveal' },
  { value: 'loader', label: 'Loader only' },
];
const view = ref('reveal');
const turnsPlayed = ref(0);

const src = computed(() => {
  if (view.value === 'loader') return undefined;
  const turn = props.time === undefined ? turnsPlayed.value : turnAt(props.values, props.time);
  return (props.picture ?? sampleFor(turn)) + LOOP_MARK;
});
</script>

<template>
  <sheen-image v-bind="attributes" @covered="turnsPlayed++">
    <img :src :alt="host.text" :style="pictureStyle(host)" draggable="false" />
    <Teleport v-if="toolbar" :to="toolbar">
      <UiSegmented v-model="view" label="Show" :options="VIEWS" />
    </Teleport>
  </sheen-image>
</template>
