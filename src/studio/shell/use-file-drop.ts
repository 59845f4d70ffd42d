import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { useLooksStore } from '../looks/store';
import { usePicturesStore } from '../pictures/store';
import { useShellStore } from './store';

/** Takes files dropped anywhere that has no use of its own for them. Gives what to say during a drag. */
export function useFileDrop() {
  const [looks, shell, pictures] = [useLooksStore(), useShellStore(), usePicturesStore()];
  const isOver = shallowRef(false);
  // `dragleave` fires for every child and not always at the end, but `dragover` repeats while it lasts.
  const leaving = useTimeoutFn(() => (isOver.value = false), 400, { immediate: false });
  const pictureLabel = computed(
    () => shell.tray !== 'component' && looks.effect.guide.picture?.(looks.draft.values),
  );
  const isOurs = (event: DragEvent) =>
    !event.defaultPrevented && !!event.dataTransfer?.types.includes('Files');

  useEventListener('dragover', (event) => {
    isOver.value = isOurs(event);
    if (isOver.value) event.preventDefault();
    leaving.start();
  });

  useEventListener('drop', async (event) => {
    isOver.value = false;
    const file = isOurs(event) && event.dataTransfer!.files[0];
    if (!file) return;
    event.preventDefault();
    if (/\.json$/i.test(file.name)) await (await import('../presets/import-file')).importFile(file);
    else await pictures.upload(pictureLabel.value ? looks.current : 'backdrop', file);
  });

  return computed(
    () =>
      isOver.value && `Drop a ${(pictureLabel.value || 'screenshot').toLowerCase()}, or a file of presets`,
  );
}
