<script setup lang="ts">
// Shown at the size at which it was taken, so that the component can be put in its real place on it.
import { computed, shallowRef } from 'vue';
import { ARROWS, followPointer } from '../controls/gesture';
import { useShellStore } from '../shell/store';
import { useStageStore } from './store';

const { scale } = defineProps<{ src: string; scale: number }>();
const stage = useStageStore();
const shell = useShellStore();
const width = shallowRef(0);
const isMovable = computed(() => shell.tray === 'component');
const translate = computed(() => stage.backdropOffset.map((px) => `calc(${px * scale}px - 50%)`).join(' '));

const measure = ({ target }: Event) =>
  (width.value = (target as HTMLImageElement).naturalWidth / devicePixelRatio);

function moveFrom([x, y]: readonly [number, number], across: number, down: number) {
  stage.backdropOffset = [Math.round(x + across), Math.round(y + down)];
}

function drag(down: PointerEvent) {
  const start = stage.backdropOffset;
  followPointer(down, ({ clientX, clientY }) =>
    moveFrom(start, (clientX - down.clientX) / scale, (clientY - down.clientY) / scale),
  );
}

function step({ key, shiftKey }: KeyboardEvent) {
  const [x, y] = ARROWS[key]!;
  const size = shiftKey ? 10 : 1;
  moveFrom(stage.backdropOffset, x * size, -y * size);
}
</script>

<template>
  <img
    class="screenshot"
    :class="{ movable: isMovable }"
    :src
    :alt="isMovable ? 'Your screenshot. Drag it, or move it with the arrow keys.' : 'Your screenshot'"
    :tabindex="isMovable ? 0 : undefined"
    :style="{ width: `${width * scale}px`, translate }"
    draggable="false"
    @load="measure"
    @pointerdown="drag"
    @keydown.up.down.left.right.prevent="step"
  />
</template>

<style scoped>
.screenshot {
  position: absolute;
  top: 50%;
  left: 50%;
  pointer-events: none;
}
.movable {
  cursor: move;
  pointer-events: auto;
  touch-action: none;
}
</style>
