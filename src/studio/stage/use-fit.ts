import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { computed, type ShallowRef } from 'vue';

const PIXEL_BUDGET = 4e6;

type ElementRef = Readonly<ShallowRef<HTMLElement | null>>;

/** Scales `content` by CSS within `box`. `choose` is given the scale at which it would just fit. */
export function useFit(box: ElementRef, content: ElementRef, choose: (fit: number) => number) {
  const outer = useElementSize(box);
  const { width, height } = useElementSize(content);
  const density = useDevicePixelRatio().pixelRatio;

  const isMeasured = computed(() => width.value > 0 && height.value > 0 && outer.width.value > 0);
  const fit = () => Math.min(outer.width.value / width.value, outer.height.value / height.value);
  const scale = computed(() => Math.max(0.02, choose(isMeasured.value ? fit() : 1)));
  /** As many canvas pixels as the scaled element covers on the screen. */
  const pixelRatio = computed(() => {
    const affordable = Math.sqrt(PIXEL_BUDGET / (width.value * height.value));
    return scale.value === 1 ? undefined : +Math.min(density.value * scale.value, affordable).toFixed(3);
  });
  return { width, height, isMeasured, scale, pixelRatio };
}
