<script setup lang="ts">
import type { ParamGuide } from '../../effects/guide';
import type { TextParam } from '../../params/spec';
import UiDraftInput from '../../ui/UiDraftInput.vue';

const props = defineProps<{ param: TextParam; guide: ParamGuide; value: string }>();
const emit = defineEmits<{ change: [value: string] }>();

function commit(typed: string) {
  const { maxLength } = props.param;
  if (typed.length > maxLength) return `That is ${typed.length} characters, and the limit is ${maxLength}.`;
  emit('change', typed);
}
</script>

<template>
  <div class="control-inline">
    <span class="control-label"><slot /></span>
    <UiDraftInput
      :text="value"
      :commit
      placeholder="None"
      :aria-label="guide.label"
      :aria-description="guide.hint"
    />
  </div>
</template>
