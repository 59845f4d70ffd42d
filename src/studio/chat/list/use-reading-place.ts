import { useEventListener } from '@vueuse/core';
import { onBeforeUnmount, shallowRef, type Ref } from 'vue';

/** Where the reader is in one transcript. It outlives the list, so that coming back finds the same line. */
export interface Place {
  isPinned: Ref<boolean>;
  scrollTop: number;
  /** Measured row heights, by turn id. */
  heights: Map<string, number>;
}

export const createPlace = (): Place => ({ isPinned: shallowRef(true), scrollTop: 0, heights: new Map() });

/** Scrolling down to within this many px of the end counts as reaching it. */
const NEAR_END = 32;

/**
 * Keeps the end in view while the reader is there, and their line still while they are not.
 * It does so from a ResizeObserver, which runs after layout and before paint.
 */
export function useReadingPlace(
  scroller: Ref<HTMLElement | undefined>,
  place: Place,
  assumedHeight: (row: HTMLElement) => number,
) {
  const { isPinned, heights } = place;
  /** Changes when the scroller should read the heights again. */
  const measurements = shallowRef(0);
  let frame = 0;
  let isHeld = false;
  let grown: [row: HTMLElement, growth: number][] = [];
  const leftAt = place.scrollTop;

  function scrollTo(top: number): void {
    scroller.value!.scrollTop = top;
    place.scrollTop = scroller.value!.scrollTop;
  }

  function measure(row: HTMLElement, height: number): void {
    const growth = height - assumedHeight(row);
    if (!height || Math.abs(growth) < 0.1) return;
    heights.set(row.dataset.turn!, height);
    if (!isPinned.value) grown.push([row, growth]);
    // New rows within this callback would be a resize loop.
    frame ||= requestAnimationFrame(() => ((frame = 0), measurements.value++));
  }

  const observer = new ResizeObserver((entries) => {
    const element = scroller.value;
    if (!element?.clientHeight) return;
    for (const { target, borderBoxSize } of entries) {
      if ((target as HTMLElement).dataset.turn) measure(target as HTMLElement, borderBoxSize[0]!.blockSize);
    }
    if (isPinned.value) return scrollTo(element.scrollHeight);

    // A row that is taller than was assumed pushes down what the reader sees, if it is above that.
    const top = element.getBoundingClientRect().top;
    const rows = grown.map(([row, growth]) => ({ bottom: row.getBoundingClientRect().bottom, growth }));
    let shift = 0;
    for (const { bottom, growth } of rows.sort((a, b) => a.bottom - b.bottom)) {
      if (bottom - growth - shift <= top + 1) shift += growth;
    }
    if (shift) scrollTo(element.scrollTop + shift);
    grown = [];
  });

  useEventListener(
    scroller,
    'scroll',
    () => {
      const { scrollTop, scrollHeight, clientHeight } = scroller.value!;
      const toEnd = scrollHeight - clientHeight - scrollTop;
      if (scrollTop < place.scrollTop - 0.5) isPinned.value &&= isHeld || toEnd < 1;
      else if (scrollTop > place.scrollTop && toEnd < NEAR_END) isPinned.value = true;
      place.scrollTop = scrollTop;
    },
    { passive: true },
  );

  function toLatest(): void {
    // While a turn moves up into the list, the list is briefly shorter, which looks like scrolling up.
    isPinned.value = isHeld = true;
    requestAnimationFrame(() => {
      isHeld = false;
      if (scroller.value) scrollTo(scroller.value.scrollHeight);
    });
  }

  function returnToPlace(): void {
    const element = scroller.value;
    if (!element) return;
    observer.observe(element);
    observer.observe(element.firstElementChild!);
    scrollTo(isPinned.value ? element.scrollHeight : leftAt);
  }

  onBeforeUnmount(() => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  });

  /** Put on each row, and on whatever else changes the height of the list. */
  const vMeasured = {
    mounted: (element: HTMLElement) => observer.observe(element),
    unmounted: (element: HTMLElement) => observer.unobserve(element),
  };
  return { measurements, vMeasured, returnToPlace, toLatest };
}
