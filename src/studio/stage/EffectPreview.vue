<script setup lang="ts">
import { computed, shallowRef, watch, type Component } from 'vue';
import type { Host, Theme } from '../../params/host';
import { effects, type EffectId } from '../../effects/registry';
import type { Values } from '../../params/spec';
import { useGuardedValues } from '../core/guard';
import { boundAttributes } from './bound-attributes';
import { loadEffect } from './load-effect';

const props = defineProps<{
  effect: EffectId;
  values: Values;
  theme: Theme;
  host?: Host;
  time?: number;
  pixelRatio?: number;
  motion?: 'auto' | 'full' | 'reduced';
  picture?: string;
  compact?: boolean;
  toolbar?: HTMLElement;
}>();

const loaded = shallowRef<{ id: EffectId; component: Component }>();
watch(
  () => props.effect,
  async (id) => {
    const component = await loadEffect(id);
    if (id === props.effect) loaded.value = { id, component };
  },
  { immediate: true },
);

const shown = useGuardedValues(props);

const attributes = computed(() => {
  const { theme, time, motion, pixelRatio } = props;
  return boundAttributes({ ...shown.value, theme, time, motion, pixelRatio });
});
</script>

<template>
  <component
    :is="loaded.component"
    v-if="loaded?.id === effect && shown"
    :attributes
    :values="shown"
    :theme
    :host="host ?? effects[effect].guide.host(values)"
    :time
    :picture
    :compact
    :toolbar
  />
</template>
