import { shallowRef, watch, type Ref } from 'vue';
import { Scene, type Shot } from './picture/scene';

/** The most canvas pixels along a side that the dialog's preview can use. */
const LONGEST_SIDE = 1200;

/** Keeps `preview` showing the shot at `time`, and gives the size of its frame in CSS px. */
export function useStill(preview: Readonly<Ref<HTMLCanvasElement | null>>, shot: Ref<Shot>, time: number) {
  const size = shallowRef<{ width: number; height: number }>();
  const error = shallowRef('');

  let still: HTMLCanvasElement | undefined;

  /** Shows another frame for a while, or the still again. */
  function show(frame = still): void {
    if (!preview.value || !frame) return;
    const zoom = Math.min(1, LONGEST_SIDE / Math.max(frame.width, frame.height));
    const [width, height] = [Math.round(frame.width * zoom), Math.round(frame.height * zoom)];
    Object.assign(preview.value, { width, height }).getContext('2d')!.drawImage(frame, 0, 0, width, height);
  }

  watch(
    shot,
    async (_now, _before, onCleanup) => {
      let isStale = false;
      onCleanup(() => (isStale = true));
      error.value = '';
      await Scene.use(shot.value, async (scene) => {
        const { width, height } = scene;
        if (isStale) return;
        const frame = await scene.paint(time, Math.min(2, LONGEST_SIDE / Math.max(width, height)));
        if (isStale) return;
        size.value = { width, height };
        show((still = frame));
      }).catch((cause: Error) => isStale || (error.value = cause.message));
    },
    { immediate: true },
  );

  return { size, error, show };
}
