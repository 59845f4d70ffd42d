<script setup lang="ts">
import { Download, X } from '@lucide/vue';
import { computed, onUnmounted, useTemplateRef, watchEffect } from 'vue';
import UiButton from '../../ui/UiButton.vue';
import { useStageStore } from '../stage/store';
import MediaChoices from './MediaChoices.vue';
import { renderPng } from './picture/png';
import { useExportStore } from './store';
import { useExportJob } from './use-export-job';
import { useMediaPlan, type MediaProps } from './use-media-plan';
import { VIDEO_FORMATS } from './video/formats';
import { recordVideo } from './video/record';
import './panel.css';

const props = defineProps<MediaProps & { actions: HTMLElement }>();
const isBusy = defineModel<boolean>('busy');
const choices = useExportStore();
const stage = useStageStore();

// The stage holds the moment that a PNG shows, which also leaves the machine to the encoder.
const [scrubbed, time] = [stage.time, stage.currentTime()];
stage.time = time;
onUnmounted(() => (stage.time = scrubbed));

const plan = useMediaPlan(props, useTemplateRef('preview'), time);
const { size, pixels, scale, format, shot, isReady, error } = plan;
const { progress, outcome, start, cancel } = useExportJob();
watchEffect(() => (isBusy.value = progress.value !== undefined));

const fileType = computed(() => (props.kind === 'image' ? 'PNG' : VIDEO_FORMATS[format.value].label));
const problem = computed(() => error.value || (outcome.value?.isError ? outcome.value.text : ''));

function renderVideo(signal: AbortSignal): Promise<Blob> {
  const { seconds, frameRate } = choices;
  const settings = { format: format.value, scale: scale.value, seconds, frameRate };
  const onFrame = (frame: HTMLCanvasElement, done: number, count: number) => {
    progress.value = done / count;
    if (done % 5 === 0) plan.show(frame);
  };
  return recordVideo(shot.value, settings, { signal, onFrame });
}

async function save() {
  const name = `sheen-${props.look.effect}${scale.value > 1 ? `@${scale.value}x` : ''}.${fileType.value.toLowerCase()}`;
  await start(name, props.kind === 'image' ? () => renderPng(shot.value, time, scale.value) : renderVideo);
  plan.show();
}
</script>

<template>
  <div class="export-panel">
    <fieldset class="export-side" :disabled="isBusy">
      <MediaChoices :kind :plan />
      <p v-if="problem" role="alert">{{ problem }}</p>
    </fieldset>
    <figure>
      <div class="table" :data-theme="theme">
        <canvas
          v-show="size"
          ref="preview"
          role="img"
          aria-label="What will be exported"
          :style="size && { maxWidth: `${size.width * 2}px`, maxHeight: `${size.height * 2}px` }"
        />
      </div>
      <figcaption v-if="pixels">
        {{ pixels.width }} × {{ pixels.height }} px ·
        {{ kind === 'image' ? `the frame at ${time.toFixed(2)} s` : `a seamless ${choices.seconds} s loop` }}
      </figcaption>
    </figure>
    <Teleport :to="actions">
      <span class="export-status" role="status">{{ outcome?.isError ? '' : outcome?.text }}</span>
      <label v-if="isBusy" class="export-status progress">
        <progress class="ui-progress" aria-label="Export progress" :value="progress" />
        {{ Math.floor((progress ?? 0) * 100) }}%
      </label>
      <!-- One button, so that it keeps the focus from start to end. -->
      <UiButton
        :variant="isBusy ? 'secondary' : 'primary'"
        :icon="isBusy ? X : Download"
        :disabled="!isBusy && !isReady"
        @click="isBusy ? $event.detail < 2 && cancel() : save()"
      >
        {{ isBusy ? 'Cancel' : `Download ${fileType}` }}
      </UiButton>
    </Teleport>
  </div>
</template>

<style scoped>
figure {
  display: grid;
  grid-template: minmax(0, 1fr) 18px / minmax(0, 1fr);
  gap: 8px;
  margin: 0;
}
.table {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  padding: 16px;
  border-radius: var(--radius-md);
  background: repeating-conic-gradient(var(--fill) 0 25%, #0000 0 50%) 0 0 / 16px 16px var(--stage);
  box-shadow: inset 0 0 0 1px var(--line);
}
canvas {
  width: 100%;
  height: 100%;
  object-fit: contain;
}
figcaption {
  color: var(--ink-faint);
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
  text-align: center;
}
[role='status']:empty {
  position: absolute;
}
.progress {
  display: grid;
  flex: 1;
  grid-template-columns: 1fr 36px;
  gap: 8px;
  align-items: center;
}
@media (max-width: 640px) {
  figure {
    order: -1;
    height: 220px;
  }
}
</style>
