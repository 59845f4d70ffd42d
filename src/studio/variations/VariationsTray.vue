<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { describeChange, describeValue, labelOf } from '../../effects/describe';
import type { Values } from '../../params/spec';
import { changesBetween, type Change } from '../../params/values';
import UiButton from '../../ui/UiButton.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import { useLooksStore } from '../looks/store';
import TrayFrame from '../shell/TrayFrame.vue';
import LookTile from '../stage/LookTile.vue';
import { vary, type Reach } from './vary';

const REACHES = [
  { value: 'near', label: 'Near' },
  { value: 'far', label: 'Far' },
] as const;

const looks = useLooksStore();
const { current: id, effect } = looks;
const draft = computed(() => looks.draftOf(id));
const reach = shallowRef<Reach>('near');
const seed = shallowRef(Date.now() % 1e6);

function weight({ key, from, to }: Change): number {
  const param = effect.spec[key]!;
  return param.kind === 'range' ? Math.abs(+to - +from) / (param.max - param.min) : 1;
}

function gist({ key, from, to }: Change): string {
  if (typeof to === 'number') return `${labelOf(effect, key)} ${to > +from ? '↑' : '↓'}`;
  const value = describeValue(effect, key, to);
  return effect.guide.params[key]?.swatches ? value : `${labelOf(effect, key)} ${value}`;
}

const variations = computed(() =>
  vary(effect, draft.value.values, draft.value.locked, reach.value, seed.value).map((values) => {
    const changes = changesBetween(draft.value.values, values).sort((a, b) => weight(b) - weight(a));
    const label = changes.slice(0, 2).map(gist).join(' · ') || 'Everything is locked';
    return {
      values,
      label,
      description: changes.map((change) => describeChange(effect, change)).join(', ') || undefined,
    };
  }),
);

function take(values: Values) {
  looks.restore(id, values);
  seed.value++;
}
</script>

<template>
  <TrayFrame title="Variations">
    <template #actions>
      <UiSegmented v-model="reach" label="Distance" :options="REACHES" />
      <UiButton variant="ghost" :icon="RefreshCw" @click="seed++">Six more</UiButton>
    </template>
    <ul>
      <LookTile
        v-for="(variation, at) in variations"
        :key="at"
        v-bind="variation"
        :host-changes="draft.hostChanges"
        @choose="take(variation.values)"
      />
    </ul>
  </TrayFrame>
</template>

<style scoped>
ul {
  display: grid;
  grid-auto-rows: minmax(80px, 1fr);
  grid-template-columns: repeat(3, 1fr);
  gap: 2px;
  height: 100%;
  margin: 0;
  padding: 0;
}
@container (max-width: 480px) {
  ul {
    grid-template-columns: repeat(2, 1fr);
  }
}
</style>
