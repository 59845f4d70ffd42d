<script setup lang="ts">
import { clamp } from '@vueuse/core';
import { onMounted, useTemplateRef } from 'vue';
import { ARROWS, createGesture, followPointer } from '../controls/gesture';

export interface Shade {
  h: number;
  s: number;
  v: number;
}

const { shade } = defineProps<{ shade: Shade }>();
const emit = defineEmits<{ change: [shade: Shade, gesture: object] }>();
const gesture = createGesture();

// It loads after its popover has opened, too late to be given the focus.
const area = useTemplateRef('area');
onMounted(() => area.value?.focus({ preventScroll: true }));

const move = (s: number, v: number) =>
  emit('change', { h: shade.h, s: clamp(s, 0, 1), v: clamp(v, 0, 1) }, gesture.current);

function drag(down: PointerEvent) {
  const { left, bottom, width, height } = (down.currentTarget as HTMLElement).getBoundingClientRect();
  const pick = ({ clientX, clientY }: PointerEvent) =>
    move((clientX - left) / width, (bottom - clientY) / height);
  gesture.begin();
  pick(down);
  followPointer(down, pick);
}

function step(event: KeyboardEvent) {
  const [x, y] = ARROWS[event.key]!;
  const size = event.shiftKey ? 0.1 : 0.01;
  gesture.begin(event);
  move(shade.s + x * size, shade.v + y * size);
}
</script>

<template>
  <div
    ref="area"
    class="area"
    role="slider"
    tabindex="0"
    aria-label="Saturation and brightness"
    :aria-valuenow="Math.round(shade.s * 100)"
    :aria-valuetext="`Saturation ${Math.round(shade.s * 100)}%, brightness ${Math.round(shade.v * 100)}%`"
    :style="{ backgroundColor: `hsl(${shade.h} 100% 50%)` }"
    @pointerdown="drag"
    @keydown.up.down.left.right.prevent="step"
  >
    <span :style="{ left: `${shade.s * 100}%`, bottom: `${shade.v * 100}%` }" />
  </div>
  <input
    class="hue"
    type="range"
    max="360"
    aria-label="Hue"
    :value="shade.h"
    @pointerdown="gesture.begin"
    @keydown="gesture.begin"
    @input="
      emit('change', { ...shade, h: ($event.target as HTMLInputElement).valueAsNumber }, gesture.current)
    "
  />
</template>

<style scoped>
.area {
  position: relative;
  height: 136px;
  border-radius: var(--radius-sm);
  background-image: linear-gradient(transparent, #000), linear-gradient(90deg, #fff, transparent);
  cursor: crosshair;
  touch-action: none;
}
.area,
.hue {
  --ring: inset 0 0 0 2px #fff, 0 0 0 1px rgb(0 0 0 / 35%);
}
span {
  position: absolute;
  width: 14px;
  height: 14px;
  border-radius: 50%;
  box-shadow: var(--ring);
  translate: -50% 50%;
}
.hue {
  height: 14px;
  margin: 4px 0;
  border-radius: 7px;
  background: linear-gradient(90deg, #f00, #ff0, #0f0, #0ff, #00f, #f0f, #f00);
  appearance: none;
  cursor: pointer;
}
.hue::-webkit-slider-thumb {
  width: 14px;
  height: 14px;
  border-radius: 50%;
  box-shadow: var(--ring);
  appearance: none;
}
.hue::-moz-range-thumb {
  width: 14px;
  height: 14px;
  border: 0;
  background: none;
  box-shadow: var(--ring);
}
</style>
