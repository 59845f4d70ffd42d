<script setup lang="ts">
// It brings reka-ui with it, so use it only in components that load on demand.
import { X } from '@lucide/vue';
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';
import UiIconButton from './UiIconButton.vue';

const { width = 440 } = defineProps<{ title: string; description?: string; width?: number }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay class="ui-overlay">
        <DialogContent
          class="ui-dialog"
          :style="{ width: `${width}px` }"
          v-bind="description ? {} : { 'aria-describedby': undefined }"
        >
          <DialogTitle class="ui-dialog-title">{{ title }}</DialogTitle>
          <DialogDescription v-if="description" class="ui-dialog-description">
            {{ description }}
          </DialogDescription>
          <div v-if="$slots.default" class="ui-dialog-body"><slot /></div>
          <div v-if="$slots.actions" class="ui-dialog-actions"><slot name="actions" /></div>
          <UiIconButton class="ui-dialog-close" :icon="X" label="Close" @click="$emit('close')" />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.ui-overlay {
  position: fixed;
  inset: 0;
  z-index: 20;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: 12px;
  background: rgb(0 0 0 / 45%);
}
.ui-dialog {
  position: relative;
  display: flex;
  flex-direction: column;
  max-width: 100%;
  max-height: 100%;
  border-radius: var(--radius-lg);
  outline: 0;
  background: var(--panel);
  box-shadow: var(--shadow);
}
.ui-dialog-title {
  margin: 0;
  padding: 16px 52px 0 20px;
  font-size: var(--text-lg);
  font-weight: 600;
}
.ui-dialog-description {
  margin: 4px 20px 0;
  color: var(--ink-soft);
}
.ui-dialog-body {
  min-height: 0;
  padding: 16px 20px 20px;
  overflow: auto;
}
.ui-dialog-actions {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--line);
}
.ui-dialog-description + .ui-dialog-actions {
  margin-top: 20px;
}
.ui-dialog-close {
  position: absolute;
  top: calc(26px - var(--control) / 2);
  right: 12px;
}
</style>
