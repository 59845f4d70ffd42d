<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core';
import { useTemplateRef } from 'vue';
import type { EffectId } from '../../effects/registry';
import type { Host } from '../../params/host';
import type { Values } from '../../params/spec';
import { usePicturesStore } from '../pictures/store';
import EffectPreview from './EffectPreview.vue';
import { useStageStore } from './store';
import { useFit } from './use-fit';

defineProps<{ effect: EffectId; values: Values; host?: Host; still?: boolean }>();
const stage = useStageStore();
const pictures = usePicturesStore();
const box = useTemplateRef('box');
const isVisible = useElementVisibility(box);
const { isMeasured, scale, pixelRatio } = useFit(box, useTemplateRef('content'), (fit) => Math.min(1, fit));
</script>

<template>
  <div ref="box" class="thumbnail" inert aria-hidden="true">
    <div ref="content" class="content" :style="{ scale, opacity: +isMeasured }">
      <EffectPreview
        v-if="isVisible"
        compact
        :effect
        :values="values.paused ? { ...values, paused: false } : values"
        :host
        :theme="stage.theme"
        :motion="stage.isPlaying && !still ? 'full' : 'reduced'"
        :pixel-ratio="isMeasured ? pixelRatio : 0.25"
        :picture="pictures.urls[effect]"
      />
    </div>
  </div>
</template>

<style scoped>
.thumbnail {
  position: absolute;
  inset: 0;
  padding: var(--thumbnail-padding, 10px 16px);
  overflow: clip;
  border-radius: inherit;
  contain: strict;
}
.content {
  position: absolute;
  top: 50%;
  left: 50%;
  width: max-content;
  translate: -50% -50%;
  transition: opacity 200ms;
}
</style>
