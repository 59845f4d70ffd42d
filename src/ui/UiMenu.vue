<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue';
import { useAnchor, type Placement } from './anchored';
import type { MenuItem } from './menu';

const MenuSurface = defineAsyncComponent(() => import('./MenuSurface.vue'));

defineProps<Placement & { label: string; items: readonly MenuItem[] }>();
const open = shallowRef(false);
const { anchor, trigger } = useAnchor(open, 'menu');
</script>

<template>
  <slot name="trigger" v-bind="trigger" />
  <MenuSurface v-if="open && anchor" :anchor :label :items :side :align @close="open = false" />
</template>
