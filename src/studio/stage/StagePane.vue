<script setup lang="ts">
import { computed, useTemplateRef, watchEffect } from 'vue';
import type { Host, Theme } from '../../params/host';
import type { Values } from '../../params/spec';
import { useLooksStore } from '../looks/store';
import EffectPreview from './EffectPreview.vue';
import ScreenshotBackdrop from './ScreenshotBackdrop.vue';
import { useStageStore } from './store';
import { useFit } from './use-fit';

/** Above life size the fit moves in steps, so that a change of size shows as one. */
const ENLARGEMENTS = [1.5, 1.25, 1];

const props = defineProps<{ values: Values; host: Host; theme: Theme; caption?: string; isMain?: boolean }>();
const looks = useLooksStore();
const stage = useStageStore();
const content = useTemplateRef('content');
/** The user's own component is shown at life size. */
const isOwn = computed(
  () => !!(looks.draft.hostChanges.width ?? looks.draft.hostChanges.height ?? stage.backdropPicture),
);

const { width, height, isMeasured, scale, pixelRatio } = useFit(
  useTemplateRef('box'),
  content,
  (fit) =>
    stage.zoom ?? (isOwn.value ? [1] : ENLARGEMENTS).find((step) => step <= fit) ?? Math.floor(fit * 50) / 50,
);
watchEffect(() => props.isMain && (stage.shownZoom = scale.value));

// The backdrop was chosen for the current theme, so the other theme is shown on its own.
const hasBackdrop = computed(() => props.theme === stage.theme);
</script>

<template>
  <div
    class="pane"
    :data-theme="theme"
    :data-stage="isMain ? 'main' : 'other'"
    :style="{ backgroundColor: hasBackdrop ? stage.backdropColor : '' }"
  >
    <ScreenshotBackdrop v-if="hasBackdrop && stage.backdropPicture" :src="stage.backdropPicture" :scale />
    <div ref="box" class="viewport" :class="{ zoomed: stage.zoom }" :tabindex="stage.zoom ? 0 : undefined">
      <div class="extent" :style="{ width: `${width * scale}px`, height: `${height * scale}px` }">
        <div ref="content" class="content" :style="{ scale, opacity: +isMeasured }">
          <EffectPreview
            :effect="looks.current"
            :values
            :host
            :theme
            :time="stage.time"
            :motion="stage.motion"
            :pixel-ratio
            :picture="stage.picture"
            :toolbar="isMain ? stage.toolbar : undefined"
          />
        </div>
        <slot :scale />
      </div>
    </div>
    <span v-if="caption" class="caption">{{ caption }}</span>
  </div>
</template>

<style scoped>
.pane {
  position: relative;
  flex: 1;
  min-width: 0;
  min-height: 0;
  overflow: clip;
  background: var(--stage);
}
.movable + .viewport {
  pointer-events: none;
}
.viewport {
  position: absolute;
  inset: 0;
  display: flex;
  padding: var(--pane-padding, 48px 56px);
  outline-offset: -2px;
  align-items: center;
  justify-content: center;
}
.zoomed {
  align-items: safe center;
  justify-content: safe center;
  overflow: auto;
}
.extent {
  position: relative;
  pointer-events: auto;
  flex: none;
}
.content {
  position: absolute;
  width: max-content;
  transform-origin: 0 0;
}
.caption {
  position: absolute;
  top: 12px;
  left: 12px;
  padding: 2px 8px;
  border-radius: var(--radius-sm);
  background: var(--panel);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--ink-soft);
  font-size: var(--text-sm);
}
@media (max-width: 760px) {
  .viewport {
    padding: 24px 28px;
  }
  .caption {
    top: 4px;
    left: 4px;
    padding-block: 0;
    font-size: var(--text-xs);
  }
}
</style>
