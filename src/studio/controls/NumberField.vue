<script setup lang="ts">
import type { RangeParam } from '../../params/spec';
import { readTypedNumber } from '../../params/typed-number';
import UiDraftInput from '../../ui/UiDraftInput.vue';
import { createGesture, nudge } from './gesture';

const props = defineProps<{ label: string; param: RangeParam; value: number; unit?: string }>();
const emit = defineEmits<{ change: [value: number, gesture?: object] }>();
const gesture = createGesture();

function commit(typed: string) {
  const { param, unit } = props;
  const number = readTypedNumber(typed, param, unit);
  if (number === undefined) return `Not a number, so it stays ${props.value}.`;
  emit('change', number);
}

function step(event: KeyboardEvent) {
  const typed = readTypedNumber((event.target as HTMLInputElement).value, props.param, props.unit);
  gesture.begin(event);
  emit('change', nudge(props.param, typed ?? props.value, event), gesture.current);
}
</script>

<template>
  <UiDraftInput
    role="spinbutton"
    :inputmode="param.min < 0 ? 'text' : 'decimal'"
    :aria-label="label"
    :aria-valuenow="value"
    :aria-valuemin="param.min"
    :aria-valuemax="param.max"
    :text="String(value)"
    :suffix="unit"
    :commit
    @keydown.up.down.prevent="step"
  />
</template>
