<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue';
import { useAnchor, type Placement } from './anchored';

const PopoverSurface = defineAsyncComponent(() => import('./PopoverSurface.vue'));

defineProps<Placement & { label: string }>();
const open = shallowRef(false);
const { anchor, trigger } = useAnchor(open, 'dialog');
const close = () => (open.value = false);
</script>

<template>
  <slot name="trigger" v-bind="trigger" />
  <PopoverSurface v-if="open && anchor" :anchor :label :side :align @close="close">
    <slot :close />
  </PopoverSurface>
</template>
