import { useIntervalFn, useRafFn } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import { useStageStore } from '../stage/store';
import { useShellStore } from './store';
import { ThumbnailBudget } from './thumbnail-budget';

const ARRIVAL_MS = 120;
const SAMPLE_MS = 500;
const TURN_MS = 4000;

/** Which of `total` thumbnails are there yet, and which of them play. They never cost the stage its pace. */
export function useThumbnailTurns(total: number) {
  const [shell, stage] = [useShellStore(), useStageStore()];
  const budget = new ThumbnailBudget(total);
  // One at a time, since each compiles its shaders.
  const arrived = shallowRef(0);
  const allowed = shallowRef(0);
  const first = shallowRef(0);
  let deltas: number[] = [];
  let sampledAt = 0;

  const arriving = useIntervalFn(
    () => shell.isSettled && ++arrived.value === total && arriving.pause(),
    ARRIVAL_MS,
  );
  const turning = useIntervalFn(() => (first.value = (first.value + allowed.value) % total), TURN_MS);
  const sampling = useRafFn(({ delta, timestamp }) => {
    deltas.push(delta);
    if (timestamp - sampledAt < SAMPLE_MS || deltas.length < 5) return;
    // The worst frame is left out: it is a load, a collection or a hidden tab.
    const spent = deltas.reduce((sum, time) => sum + time) - Math.max(...deltas);
    allowed.value = budget.next(spent / (deltas.length - 1));
    [deltas, sampledAt] = [[], timestamp];
  });

  watch(
    () => stage.isPlaying && arrived.value === total && !shell.isReplying,
    (isRunning) => {
      for (const timer of [sampling, turning]) timer[isRunning ? 'resume' : 'pause']();
    },
    { immediate: true },
  );

  return { arrived, plays: (index: number) => (index - first.value + total) % total < allowed.value };
}
