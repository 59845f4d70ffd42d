<script setup lang="ts">
import type { ParamGuide } from '../../effects/guide';
import type { ColorParam } from '../../params/spec';
import ColorField from '../color/ColorField.vue';

defineProps<{ param: ColorParam; guide: ParamGuide; value: string }>();
const emit = defineEmits<{ change: [value: string, gesture?: object] }>();
</script>

<template>
  <div class="control-inline">
    <span class="control-label"><slot /></span>
    <ColorField
      :label="guide.label"
      :value
      :optional="!param.default"
      @change="(...change) => emit('change', ...change)"
    />
  </div>
</template>
