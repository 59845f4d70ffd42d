<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import type { ValuesOf } from '../../../params/spec';
import { radiiCss, surfaceOf } from '../../card';
import type { DemoProps } from '../../demo-props';
import type { spec } from '../spec';
import SourceButtons from './SourceButtons.vue';
import { useAudioSource } from './use-audio-source';
import VoiceCard from './VoiceCard.vue';

const props = defineProps<DemoProps<ValuesOf<typeof spec>>>();

const { kind, source, useSample, useMicrophone, useFile } = useAudioSource();

watchEffect(() => source.value?.setPaused?.(props.values.paused || props.time !== undefined));

/** Any other drop is left to the stage. */
function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!props.toolbar || !file || !/^(audio|video)\//.test(file.type)) return;
  event.preventDefault();
  void useFile(file);
}

const style = computed(() => {
  const { fill, ink } = surfaceOf(props.host, props.theme);
  const { width, height } = props.host;
  return {
    width: `${width}px`,
    height: `${height}px`,
    borderRadius: radiiCss(props.host),
    background: fill,
    color: ink,
  };
});
</script>

<template>
  <sheen-voice v-bind="attributes" :stream.prop="source?.audio" @drop="onDrop">
    <VoiceCard :type="values.type" :text="host.text" :compact :style />
    <Teleport v-if="toolbar" :to="toolbar">
      <SourceButtons :kind @sample="useSample" @microphone="useMicrophone" @file="useFile" />
    </Teleport>
  </sheen-voice>
</template>
