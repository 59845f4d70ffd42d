<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import { defineAsyncComponent, shallowRef } from 'vue';
import UiIconButton from '../../ui/UiIconButton.vue';

const ProviderDialog = defineAsyncComponent(() => import('./ProviderDialog.vue'));
const isOpen = shallowRef(false);
</script>

<template>
  <UiIconButton :icon="KeyRound" label="Choose a model" aria-haspopup="dialog" @click="isOpen = true" />
  <ProviderDialog v-if="isOpen" @close="isOpen = false" />
</template>
