import { createSharedComposable, useDevicePixelRatio, useResizeObserver } from '@vueuse/core';
import { computed, shallowRef, type ShallowRef } from 'vue';
import { affordableDensity } from '../../embed/settings';

type ElementRef = Readonly<ShallowRef<HTMLElement | null>>;

const useDensity = createSharedComposable(useDevicePixelRatio);

/** Unlike `useElementSize`, it forces no layout on mounting, which a grid would pay for each tile. */
function useSize(element: ElementRef) {
  const [width, height] = [shallowRef(0), shallowRef(0)];
  useResizeObserver(element, ([entry]) => {
    [width.value, height.value] = [entry!.contentRect.width, entry!.contentRect.height];
  });
  return { width, height };
}

/** Scales `content` by CSS within `box`. `choose` is given the scale at which it would just fit. */
export function useFit(box: ElementRef, content: ElementRef, choose: (fit: number) => number) {
  const outer = useSize(box);
  const { width, height } = useSize(content);
  const density = useDensity().pixelRatio;

  const isMeasured = computed(() => width.value > 0 && height.value > 0 && outer.width.value > 0);
  const fit = () => Math.min(outer.width.value / width.value, outer.height.value / height.value);
  const scale = computed(() => Math.max(0.02, choose(isMeasured.value ? fit() : 1)));
  /** As many canvas pixels as the scaled element covers on the screen. */
  const pixelRatio = computed(() => {
    if (scale.value === 1) return undefined;
    return +affordableDensity(density.value * scale.value, width.value, height.value).toFixed(3);
  });
  return { width, height, isMeasured, scale, pixelRatio };
}
