<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { effects, type EffectId } from '../../effects/registry';
import type { Host } from '../../params/host';
import type { Values } from '../../params/spec';
import { usePicturesStore } from '../pictures/store';
import EffectPreview from './EffectPreview.vue';
import { useStageStore } from './store';
import { useFit } from './use-fit';

/** Scaled down whole, a wide host would leave a one-pixel line too faint to judge. */
const WIDEST_HOST = 240;

const props = defineProps<{
  effect: EffectId;
  values: Values;
  hostChanges?: Partial<Host>;
  /** Shows the effect's still frame, where `paused` holds the frame that it is on. */
  still?: boolean;
  paused?: boolean;
}>();
const host = computed(() => {
  const whole = { ...effects[props.effect].guide.host(props.values), ...props.hostChanges };
  if (whole.width < 2 * whole.height) return whole;
  const shrink = Math.min(1, WIDEST_HOST / whole.width);
  const height = Math.max(whole.height * shrink, Math.min(whole.height, 88));
  return { ...whole, width: Math.round(whole.width * shrink), height: Math.round(height) };
});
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
        :values="values.paused === paused ? values : { ...values, paused }"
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
