import { useElementSize, useScroll } from '@vueuse/core';
import { computed, type ShallowRef } from 'vue';

const NARROWEST_TILE = 160;
const GAP = 2;
const ROW_PITCH = 110;
/** Beyond each edge, so that Tab always has a next tile to go to. */
const SPARE_ROWS = 1;

/** Lays out a grid of `count` tiles inside a parent that scrolls, and says which of them need to exist. */
export function useGridWindow(grid: Readonly<ShallowRef<HTMLElement | null>>, count: () => number) {
  const scroller = computed(() => grid.value?.parentElement);
  const { width, height } = useElementSize(scroller);
  const { y } = useScroll(scroller);

  const columns = computed(() => Math.max(1, Math.floor((width.value + GAP) / (NARROWEST_TILE + GAP))));
  const rows = computed(() => Math.ceil(count() / columns.value));
  const rowsInView = computed(() => Math.ceil(height.value / ROW_PITCH) + 1);
  // A shorter list may leave the scroll position past its end for a moment.
  const topRow = computed(() =>
    Math.min(Math.floor(y.value / ROW_PITCH), Math.max(0, rows.value - rowsInView.value)),
  );
  const firstRow = computed(() => Math.max(0, topRow.value - SPARE_ROWS));

  return {
    start: computed(() => firstRow.value * columns.value),
    end: computed(() => (topRow.value + rowsInView.value + SPARE_ROWS) * columns.value),
    toTop: () => (y.value = 0),
    gridStyle: computed(() => ({
      gridTemplateColumns: `repeat(${columns.value}, minmax(0, 1fr))`,
      gridAutoRows: `${ROW_PITCH - GAP}px`,
      gap: `${GAP}px`,
      height: `${Math.max(0, rows.value * ROW_PITCH - GAP)}px`,
      paddingTop: `${firstRow.value * ROW_PITCH}px`,
    })),
  };
}
