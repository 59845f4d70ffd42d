<script setup lang="ts">
import { computed } from 'vue';
import type { ParamGuide } from '../../effects/guide';
import type { RangeParam } from '../../params/spec';
import { createGesture, nudge } from './gesture';
import NumberField from './NumberField.vue';

const props = defineProps<{ param: RangeParam; guide: ParamGuide; value: number }>();
const emit = defineEmits<{ change: [value: number, gesture?: object]; grab: [] }>();
const gesture = createGesture();

/** A range that spans zero fills from zero. */
const fill = computed(() => {
  const { min, max } = props.param;
  const percent = (value: number) => ((value - min) / (max - min)) * 100;
  const [zero, now] = [percent(Math.max(0, min)), percent(props.value)];
  return { '--from': `${Math.min(zero, now)}%`, '--to': `${Math.max(zero, now)}%`, '--now': `${now}%` };
});

function grab() {
  gesture.begin();
  emit('grab');
}

function step(event: KeyboardEvent) {
  gesture.begin(event);
  emit('change', nudge(props.param, props.value, event), gesture.current);
}
</script>

<template>
  <div class="range">
    <div class="bar" :style="fill">
      <span class="control-label"><slot /></span>
      <input
        class="ui-cover"
        type="range"
        :min="param.min"
        :max="param.max"
        :step="param.step"
        :value
        :aria-label="guide.label"
        :aria-description="guide.hint"
        :aria-valuetext="guide.unit && `${value} ${guide.unit}`"
        @pointerdown="grab"
        @input="emit('change', ($event.target as HTMLInputElement).valueAsNumber, gesture.current)"
        @change="gesture.begin()"
        @keydown.up.down.left.right.prevent="step"
      />
    </div>
    <NumberField
      :label="guide.label"
      :param
      :value
      :unit="guide.unit"
      @change="(...change) => emit('change', ...change)"
    />
  </div>
</template>

<style scoped>
.range {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px;
  gap: 4px;
}
.bar {
  position: relative;
  border-radius: var(--radius-sm);
  background:
    linear-gradient(90deg, transparent var(--from), var(--fill-hover) 0 var(--to), transparent 0), var(--fill);
}
.bar::after {
  position: absolute;
  top: calc(50% - 7px);
  left: clamp(3px, var(--now) - 5px, 100% - 5px);
  width: 2px;
  height: 14px;
  border-radius: 1px;
  content: '';
  pointer-events: none;
  transition: background-color 120ms;
}
.bar:is(:hover, :focus-within)::after {
  background-color: var(--ink-soft);
}
.control-label {
  padding-left: 8px;
}
input[type='range'] {
  cursor: ew-resize;
  touch-action: pan-y;
}
input::-webkit-slider-thumb {
  width: 2px;
  height: var(--control);
}
input::-moz-range-thumb {
  width: 2px;
}
/* Safari on a phone moves a slider only by its thumb. */
@media (pointer: coarse) {
  input::-webkit-slider-thumb {
    width: 36px;
  }
}
</style>
