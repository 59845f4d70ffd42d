<script setup lang="ts">
// For the pointer. The Width and Height fields do the same by keyboard.
import { useResizeObserver } from '@vueuse/core';
import { onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { followPointer } from '../controls/gesture';
import { useLooksStore } from '../looks/store';
import { useStageStore } from '../stage/store';
import { changeHost } from './change-host';

const HANDLES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

const { scale } = defineProps<{ scale: number }>();
const looks = useLooksStore();
const stage = useStageStore();
const layer = useTemplateRef('layer');
const frame = shallowRef<Record<string, string>>();

/** A demo may show more than its host, so look for the box in it that has the host's size. */
function place() {
  if (!layer.value) return;
  const origin = layer.value.getBoundingClientRect();
  const { width, height } = looks.draft.host;
  const parts = [...layer.value.parentElement!.firstElementChild!.querySelectorAll<HTMLElement>('*')];
  const found = parts
    .find((part) => part.offsetWidth === width && part.offsetHeight === height)
    ?.getBoundingClientRect();
  const [w, h] = [width * scale, height * scale];
  const [left, top] = found
    ? [found.left - origin.left, found.top - origin.top]
    : [(origin.width - w) / 2, (origin.height - h) / 2];
  frame.value = { left: `${left}px`, top: `${top}px`, width: `${w}px`, height: `${h}px` };
}
onMounted(place);
useResizeObserver(layer, place);
watch(() => [looks.draft.host, scale], place, { flush: 'post' });

function resize(down: PointerEvent, { x, y }: (typeof HANDLES)[number]) {
  const { width, height } = looks.draft.host;
  // Refitting in mid-drag would pull the handle from under the pointer.
  const chosenZoom = stage.zoom;
  stage.zoom = scale;
  down.currentTarget!.addEventListener('lostpointercapture', () => (stage.zoom = chosenZoom), { once: true });
  // The host stays centred, so it grows on both sides.
  const grown = (moved: number) => (2 * moved) / scale;
  followPointer(down, ({ clientX, clientY }) => {
    const across = x ? { width: width + grown(x * (clientX - down.clientX)) } : {};
    const along = y ? { height: height + grown(y * (clientY - down.clientY)) } : {};
    changeHost(looks.draft, { ...across, ...along }, down);
  });
}
</script>

<template>
  <div ref="layer" class="layer" aria-hidden="true">
    <div v-if="frame" class="frame" :style="frame">
      <span
        v-for="handle in HANDLES"
        :key="`${handle.x} ${handle.y}`"
        class="handle"
        :data-handle="`${handle.x} ${handle.y}`"
        :style="{
          left: `calc(${50 + handle.x * 50}% + ${handle.x * 8}px)`,
          top: `calc(${50 + handle.y * 50}% + ${handle.y * 8}px)`,
          cursor: `${['n', '', 's'][handle.y + 1]}${['w', '', 'e'][handle.x + 1]}-resize`,
        }"
        @pointerdown.prevent="resize($event, handle)"
      />
      <span class="size">{{ looks.draft.host.width }} × {{ looks.draft.host.height }}</span>
    </div>
  </div>
</template>

<style scoped>
.layer {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
.frame,
.handle,
.size {
  position: absolute;
}
/* Clear of the host's edge, where the effect is. */
.frame {
  outline: 1px solid var(--line-strong);
  outline-offset: 7.5px;
}
.handle {
  display: grid;
  place-items: center;
  width: calc(var(--control) - 8px);
  height: calc(var(--control) - 8px);
  translate: -50% -50%;
  pointer-events: auto;
  touch-action: none;
}
.handle::after {
  width: 7px;
  height: 7px;
  border: 1px solid var(--ink-faint);
  border-radius: 2px;
  background: var(--panel);
  content: '';
}
.handle:hover::after {
  background: var(--ink);
}
.size {
  top: calc(100% + 20px);
  left: 50%;
  padding: 0 6px;
  border-radius: 4px;
  background: var(--panel);
  color: var(--ink-soft);
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
  translate: -50%;
}
</style>
