<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import './markdown.css';
import { MarkdownStream, type Progress } from './stream';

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

onMounted(() => {
  stream = new MarkdownStream(root.value!);
  draw();
});
watch(
  () => props.text().length,
  () => (frame ||= requestAnimationFrame(draw)),
);
// The end does not wait for a frame, since a hidden tab has none.
watch(() => props.progress, draw, { flush: 'post' });
onBeforeUnmount(() => cancelAnimationFrame(frame));
</script>

<template>
  <div ref="root" class="markdown" />
</template>
