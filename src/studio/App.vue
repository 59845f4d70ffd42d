<script setup lang="ts">
import { isEffectId } from '../effects/registry';
import { useLooksStore } from './looks/store';
import EffectPreview from './stage/EffectPreview.vue';

const looks = useLooksStore();
const routed = location.hash.slice(2);
if (isEffectId(routed)) looks.current = routed;
</script>

<template>
  <main style="display: grid; place-items: center; height: 100vh">
    <EffectPreview :effect="looks.current" :values="looks.values[looks.current]" theme="dark" />
  </main>
</template>
