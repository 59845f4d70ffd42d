import { defineStore } from 'pinia';
import { shallowReactive } from 'vue';
import type { EffectId } from '../../effects/registry';
import { toast, toastError } from '../../ui/toast';
import { onSlotChange, Slot, slotNames, versioned, warnOnce, whyUnsaved } from '../storage/slot';

export type PictureName = EffectId | 'backdrop';

const MARK = 'picture.';

/** The user's pictures: one for each effect that takes one, and the backdrop. They are no part of a look. */
export const usePicturesStore = defineStore('pictures', () => {
  const urls = shallowReactive<Partial<Record<PictureName, string>>>({});
  const blobs = new Map<PictureName, Blob | undefined>();

  function show(name: PictureName, picture: Blob | undefined): void {
    if (urls[name]) URL.revokeObjectURL(urls[name]);
    urls[name] = picture && URL.createObjectURL(picture);
    blobs.set(name, picture);
  }

  // A mark in local storage tells other tabs of a change, and spares most visits the database.
  async function loadMarked(mark: string): Promise<void> {
    if (!mark.startsWith(MARK)) return;
    const name = mark.slice(MARK.length) as PictureName;
    try {
      const picture = await (await import('./database')).loadPicture(name);
      show(name, picture instanceof Blob ? picture : undefined);
    } catch {
      warnOnce('Could not read your saved pictures. They are left as they are.');
    }
  }
  slotNames(MARK).forEach(loadMarked);
  onSlotChange(loadMarked);

  /** It is saved before it is shown, so whatever the user has seen survives a reload. */
  async function put(name: PictureName, picture: Blob | undefined): Promise<void> {
    try {
      await (await import('./database')).savePicture(name, picture);
      new Slot(MARK + name, 'your picture', versioned(Object)).write({ version: 1, changed: Date.now() });
    } catch (error) {
      warnOnce(`Could not save your picture: ${whyUnsaved(error)}. It stays until you reload.`);
    }
    show(name, picture);
  }

  async function upload(name: PictureName, file: Blob): Promise<void> {
    try {
      const { readPicture } = await import('./read-picture');
      await put(name, await readPicture(file, name === 'backdrop' ? 5120 : undefined));
    } catch (error) {
      toastError(error);
    }
  }

  async function remove(name: PictureName): Promise<void> {
    const picture = blobs.get(name);
    await put(name, undefined);
    toast('Picture removed.', { action: { label: 'Undo', run: () => put(name, picture) } });
  }

  return { urls, upload, remove };
});
