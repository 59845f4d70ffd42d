<script lang="ts">
/** Of long texts, by their owner. One that is drawn again holds its room meanwhile, which keeps the reader's place. */
const heights = new WeakMap<object, number>();
</script>

<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import './markdown.css';
import { MarkdownStream, type Progress } from './stream';

/** A long text that comes at once is drawn over several frames, this many characters in each. */
const SLICE = 3000;
/** What cannot settle, such as one huge line of code, is drawn less often, so that a frame's average cost stays flat. */
const CHARACTERS_A_FRAME = 5000;

/** The text is a getter, so that a new token re-renders no component. It may only grow. */
const props = defineProps<{ owner: object; text: () => string; progress: Progress }>();
const root = useTemplateRef('root');

let stream: MarkdownStream;
let frame = 0;
let drawn = 0;

function draw(): void {
  cancelAnimationFrame(frame);
  frame = 0;
  const text = props.text();
  drawn = Math.min(text.length, drawn + SLICE + stream.openLength);
  const isBehind = drawn < text.length;
  stream.update(text.slice(0, drawn), isBehind ? 'growing' : props.progress);
  if (isBehind) drawAfter(1);
  else root.value!.style.minHeight = '';
}

function drawAfter(frames: number): void {
  frame = requestAnimationFrame(frames > 1 ? () => drawAfter(frames - 1) : draw);
}

onMounted(() => {
  stream = new MarkdownStream(root.value!);
  root.value!.style.minHeight = `${heights.get(props.owner) ?? 0}px`;
  draw();
});
watch(
  () => props.text().length,
  () => frame || drawAfter(stream.openLength / CHARACTERS_A_FRAME),
);
// The end does not wait for a frame, since a hidden tab has none.
watch(() => props.progress, draw, { flush: 'post' });
onBeforeUnmount(() => {
  cancelAnimationFrame(frame);
  const height = drawn >= SLICE && root.value!.offsetHeight;
  if (height) heights.set(props.owner, height);
});
</script>

<template>
  <div ref="root" class="markdown" />
</template>
