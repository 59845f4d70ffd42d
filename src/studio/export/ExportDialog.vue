<script setup lang="ts">
import UiDialog from '../../ui/UiDialog.vue';

const open = defineModel<boolean>('open', { required: true });
</script>

<template>
  <UiDialog v-model:open="open" title="Export" />
</template>
