<script setup lang="ts">
import { AudioLines, FileAudio, Mic } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import UiButton from '../../../ui/UiButton.vue';
import type { SourceKind } from './use-audio-source';

defineProps<{ kind: SourceKind }>();
const emit = defineEmits<{ sample: []; microphone: []; file: [file: File] }>();

const dialog = useFileDialog({ accept: 'audio/*,video/*', multiple: false, reset: true });
dialog.onChange((files) => files?.[0] && emit('file', files[0]));
</script>

<template>
  <div class="sources" role="group" aria-label="Audio source">
    <UiButton
      variant="ghost"
      :icon="AudioLines"
      :pressed="kind === 'sample'"
      tip="A built-in, silent speech pattern"
      @click="emit('sample')"
    >
      Sample
    </UiButton>
    <UiButton
      variant="ghost"
      :icon="Mic"
      :pressed="kind === 'microphone'"
      :tip="kind === 'microphone' ? 'Stop the microphone' : 'Audio never leaves this page'"
      @click="kind === 'microphone' ? emit('sample') : emit('microphone')"
    >
      Microphone
    </UiButton>
    <UiButton
      variant="ghost"
      :icon="FileAudio"
      :pressed="kind === 'file'"
      tip="Play a file from this device"
      @click="dialog.open()"
    >
      Audio file
    </UiButton>
  </div>
</template>

<style scoped>
.sources {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}
</style>
