<script setup lang="ts">
import type { ParamGuide } from '../../effects/guide';
import type { ToggleParam } from '../../params/spec';
import UiSwitch from '../../ui/UiSwitch.vue';

defineProps<{ param: ToggleParam; guide: ParamGuide; value: boolean }>();
const emit = defineEmits<{ change: [value: boolean] }>();
</script>

<template>
  <label class="toggle">
    <span class="control-label"><slot /></span>
    <UiSwitch
      :model-value="value"
      :label="guide.label"
      :aria-description="guide.hint"
      @update:model-value="emit('change', $event)"
    />
  </label>
</template>

<style scoped>
.toggle {
  display: flex;
  align-items: center;
  justify-content: space-between;
  cursor: pointer;
}
</style>
