import { computed, shallowRef, watchEffect, type Ref } from 'vue';
import type { EffectId } from '../../effects/registry';
import { MAX_SIDE } from '../../gl/atlas';
import type { Host, Theme } from '../../params/host';
import type { Look } from '../../params/look';
import { useStageStore } from '../stage/store';
import type { Shot } from './picture/scene';
import { useExportStore } from './store';
import { useStill } from './use-still';
import { useVideoSupport } from './use-video-support';
import { VIDEO_FORMAT_IDS, VIDEO_FORMATS } from './video/formats';

export const SCALES = [1, 2, 4];

export interface MediaProps {
  kind: 'image' | 'video';
  look: Look<EffectId>;
  theme: Theme;
}

/** What the choices come to. One that cannot be met gives way to the nearest that can, and is remembered. */
export function useMediaPlan(
  props: MediaProps,
  preview: Readonly<Ref<HTMLCanvasElement | null>>,
  time: number,
) {
  const choices = useExportStore();
  const stage = useStageStore();

  const format = shallowRef(choices.videoFormat);
  const mustBeOpaque = computed(() => props.kind === 'video' && !VIDEO_FORMATS[format.value].hasAlpha);
  const background = computed(() => (mustBeOpaque.value ? 'backdrop' : choices.background));

  const shot = computed<Shot>(() => {
    const { look, theme } = props;
    // The backdrop was chosen for the stage's theme, so the other theme gets its own.
    const own = theme === stage.theme && { color: stage.backdropColor, picture: stage.backdropPicture };
    return {
      effect: look.effect,
      values: look.values,
      host: look.host as Host,
      theme,
      picture: stage.picture,
      withHost: choices.content === 'host',
      backdrop: background.value === 'none' ? undefined : { color: '', ...own, offset: stage.backdropOffset },
    };
  });
  const still = useStill(preview, shot, time);

  const fits = (scale: number) => Math.max(...Object.values(still.size.value ?? {})) * scale <= MAX_SIDE;
  const scale = computed(
    () => SCALES.findLast((step) => step <= choices.scales[props.kind] && fits(step)) ?? 1,
  );
  const pixels = computed(() => {
    const size = still.size.value;
    return size && { width: size.width * scale.value, height: size.height * scale.value };
  });

  const obstacles = useVideoSupport(() =>
    props.kind === 'video' && pixels.value ? { ...pixels.value, frameRate: choices.frameRate } : undefined,
  );
  watchEffect(() => {
    const usable = [choices.videoFormat, ...VIDEO_FORMAT_IDS].find((id) => !obstacles.value?.[id]);
    format.value = usable ?? choices.videoFormat;
  });
  const isReady = computed(
    () => !!pixels.value && (props.kind === 'image' || (!!obstacles.value && !obstacles.value[format.value])),
  );

  return { ...still, shot, format, obstacles, mustBeOpaque, background, fits, scale, pixels, isReady };
}
