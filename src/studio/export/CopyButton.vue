<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { useClipboard } from '@vueuse/core';
import type { Component } from 'vue';
import UiButton from '../../ui/UiButton.vue';

defineProps<{ label: string; text: string; icon?: Component }>();
const { copy, copied } = useClipboard({ legacy: true });
</script>

<template>
  <UiButton :icon="copied ? Check : (icon ?? Copy)" @click="copy(text)">
    {{ label }}
    <span class="ui-hidden" aria-live="polite">{{ copied ? 'Copied' : '' }}</span>
  </UiButton>
</template>
