import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { useLooksStore } from '../looks/store';
import { usePicturesStore } from '../pictures/store';
import { useShellStore } from './store';

export const isPresetFile = ({ name }: File) => /\.json$/i.test(name);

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
    if (!isOurs(event)) return;
    event.preventDefault();
    const files = [...event.dataTransfer!.files];
    const picture = files.find((file) => !isPresetFile(file));
    if (picture) await pictures.upload(pictureLabel.value ? looks.current : 'backdrop', picture);
    for (const file of files.filter(isPresetFile))
      await (await import('../presets/import-file')).importFile(file);
  });

  return computed(
    () =>
      isOver.value && `Drop a ${(pictureLabel.value || 'screenshot').toLowerCase()}, or a file of presets`,
  );
}
