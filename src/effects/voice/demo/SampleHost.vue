<script setup lang="ts">
import { watchEffect } from 'vue';
import type { ValuesOf } from '../../../params/spec';
import { hostStyle } from '../../card';
import type { DemoProps } from '../../demo-props';
import type { spec } from '../spec';
import SourceButtons from './SourceButtons.vue';
import { useAudioSource } from './use-audio-source';
import VoiceCard from './VoiceCard.vue';

const props = defineProps<DemoProps<ValuesOf<typeof spec>>>();

const { kind, source, useSample, useMicrophone, useFile } = useAudioSource();

watchEffect(() => source.value?.setPaused?.(props.values.paused || props.time !== undefined));

/** Takes audio that is dragged over the card or dropped on it. Anything else is left to the stage. */
function onDrag(event: DragEvent): void {
  const item = event.dataTransfer?.items[0];
  if (!props.toolbar || !item || !/^(audio|video)\//.test(item.type)) return;
  event.preventDefault();
  const file = event.type === 'drop' && item.getAsFile();
  if (file) void useFile(file);
}
</script>

<template>
  <sheen-voice v-bind="attributes" :stream.prop="source?.audio" @dragover="onDrag" @drop="onDrag">
    <VoiceCard :type="values.type" :text="host.text" :compact :style="hostStyle(host, theme)" />
    <Teleport v-if="toolbar" :to="toolbar">
      <SourceButtons :kind @sample="useSample" @microphone="useMicrophone" @file="useFile" />
    </Teleport>
  </sheen-voice>
</template>
