<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import './markdown.css';
import { MarkdownStream, type Progress } from './stream';

/** What cannot settle, such as one huge line of code, is drawn less often, so that a frame's average cost stays flat. */
const CHARACTERS_A_FRAME = 5000;

/** The text is a getter, so that a new token re-renders no component. It may only grow. */
const props = defineProps<{ text: () => string; progress: Progress }>();
const root = useTemplateRef('root');

let stream: MarkdownStream;
let frame = 0;

function draw(): void {
  cancelAnimationFrame(frame);
  frame = 0;
  stream.update(props.text(), props.progress);
}

function drawAfter(frames: number): void {
  frame = requestAnimationFrame(frames > 1 ? () => drawAfter(frames - 1) : draw);
}

onMounted(() => {
  stream = new MarkdownStream(root.value!);
  draw();
});
watch(
  () => props.text().length,
  () => frame || drawAfter(stream.openLength / CHARACTERS_A_FRAME),
);
// The end does not wait for a frame, since a hidden tab has none.
watch(() => props.progress, draw, { flush: 'post' });
onBeforeUnmount(() => cancelAnimationFrame(frame));
</script>

<template>
  <div ref="root" class="markdown" />
</template>
