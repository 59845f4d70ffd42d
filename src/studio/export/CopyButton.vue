<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { watch, type Component } from 'vue';
import UiButton from '../../ui/UiButton.vue';
import { useCopy } from '../../ui/use-copy';

const { text } = defineProps<{ label: string; text: string; icon?: Component }>();
const { copy, copied } = useCopy();
// The tick would otherwise vouch for text that was never copied.
watch(
  () => text,
  () => (copied.value = false),
);
</script>

<template>
  <UiButton :icon="copied ? Check : (icon ?? Copy)" @click="copy(text)">
    {{ label }}
    <span class="ui-hidden" aria-live="polite">{{ copied ? 'Copied' : '' }}</span>
  </UiButton>
</template>
