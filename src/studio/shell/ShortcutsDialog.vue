<script setup lang="ts">
import UiDialog from '../../ui/UiDialog.vue';
import UiKeys from '../../ui/UiKeys.vue';
import { useCommands } from './commands';

const commands = useCommands();
</script>

<template>
  <UiDialog
    title="Shortcuts"
    description="On a slider or number, an arrow key moves one step, and ten with Shift."
    :width="560"
  >
    <dl tabindex="0">
      <div v-for="{ label, keys } in commands" :key="label">
        <dt>{{ label }}</dt>
        <dd><UiKeys :shortcut="keys[0]!" /></dd>
      </div>
    </dl>
  </UiDialog>
</template>

<style scoped>
dl {
  margin: 0;
  outline: 0;
  columns: 220px;
  column-gap: 40px;
  font-size: var(--text-sm);
}
div {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 28px;
  break-inside: avoid;
}
</style>
