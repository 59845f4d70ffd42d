<script setup lang="ts">
import { ImageUp, X } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import { usePicturesStore, type PictureName } from './store';

const { name } = defineProps<{ name: PictureName; label: string }>();
const pictures = usePicturesStore();
const chooser = useFileDialog({ accept: 'image/*', multiple: false, reset: true });
chooser.onChange((files) => files?.[0] && pictures.upload(name, files[0]));
</script>

<template>
  <div class="picture-field">
    <img v-if="pictures.urls[name]" :src="pictures.urls[name]" :alt="`Your ${label.toLowerCase()}`" />
    <UiButton
      class="choose"
      :icon="pictures.urls[name] ? undefined : ImageUp"
      tip="Or drop a file on the stage"
      @click="chooser.open()"
    >
      {{ pictures.urls[name] ? 'Replace' : 'Choose' }}
      <span class="ui-hidden">{{ label.toLowerCase() }}</span>
    </UiButton>
    <UiIconButton
      v-if="pictures.urls[name]"
      :icon="X"
      :label="`Remove ${label.toLowerCase()}`"
      @click="pictures.remove(name)"
    />
  </div>
</template>

<style scoped>
.picture-field {
  display: flex;
  gap: 4px;
}
img {
  width: var(--control);
  height: var(--control);
  border-radius: var(--radius-sm);
  background: var(--track);
  object-fit: cover;
}
.choose {
  position: relative;
  flex: 1;
}
</style>
