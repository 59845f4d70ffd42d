<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue';
import { dismiss, toasts, type Toast } from './toast';
import UiButton from './UiButton.vue';
import UiIconButton from './UiIconButton.vue';

function act(shown: Toast) {
  dismiss(shown);
  shown.action?.run();
}
</script>

<template>
  <section class="toasts" aria-live="polite" aria-label="Notifications">
    <div v-for="shown in toasts" :key="shown.message" class="toast" :role="shown.tone && 'alert'">
      <CircleAlert v-if="shown.tone" class="alert" :size="15" aria-hidden="true" />
      <span>{{ shown.message }}</span>
      <UiButton v-if="shown.action" @click="act(shown)">{{ shown.action.label }}</UiButton>
      <UiIconButton :icon="X" label="Dismiss" @click="dismiss(shown)" />
    </div>
  </section>
</template>

<style scoped>
.toasts {
  position: fixed;
  inset: 104px 12px auto;
  z-index: 40;
  display: grid;
  gap: 8px;
  justify-items: center;
  pointer-events: none;
}
.toast {
  display: flex;
  gap: 8px;
  align-items: center;
  max-width: 480px;
  padding: 6px 6px 6px 12px;
  border-radius: var(--radius-md);
  background: var(--raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  pointer-events: auto;
}
.alert {
  flex: none;
  color: var(--danger);
}
</style>
