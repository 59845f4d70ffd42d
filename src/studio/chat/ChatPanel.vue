<script setup lang="ts">
import { useLooksStore } from '../looks/store';
import { useAgentStore } from './agent-store';
import EffectChat from './EffectChat.vue';

const looks = useLooksStore();
// A failure is reported by the first turn, which tries again.
useAgentStore()
  .locate()
  .catch(() => {});
</script>

<template>
  <EffectChat :key="looks.current" :effect="looks.current" />
</template>
