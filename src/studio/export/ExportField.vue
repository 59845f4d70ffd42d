<script setup lang="ts" generic="T extends string | number">
import UiSegmented from '../../ui/UiSegmented.vue';

/** `notes` say why an option is disabled. */
defineProps<{
  label: string;
  options: readonly { value: T; label: string; disabled?: boolean }[];
  notes?: readonly string[];
}>();
const model = defineModel<T>({ required: true });
</script>

<template>
  <div class="export-field">
    <span aria-hidden="true">{{ label }}</span>
    <UiSegmented v-model="model" :label :options />
    <p v-for="note in notes" :key="note">{{ note }}</p>
  </div>
</template>
