<script setup lang="ts">
import type { Component } from 'vue';
import UiButton from './UiButton.vue';

/** `label` is its accessible name and its tooltip. It also takes every prop of UiButton. */
defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <UiButton class="ui-icon-button" variant="ghost" :icon :aria-label="label" :tip="label" />
</template>

<style>
.ui-button.ui-icon-button.ui-icon-button {
  width: var(--control);
  padding: 0;
}
</style>
