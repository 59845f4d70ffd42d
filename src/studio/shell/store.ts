import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export type Tray = 'presets' | 'variations' | 'component';

/** Which parts of the Studio are showing. */
export const useShellStore = defineStore('shell', () => {
  const tab = shallowRef<'manual' | 'agent'>('manual');
  const tray = shallowRef<Tray>();
  const dialog = shallowRef<'export' | 'shortcuts' | 'save'>();
  /** The stage has drawn its first frame, so whatever waited for that may load. */
  const isSettled = shallowRef(false);

  function toggleTray(name: Tray): void {
    tray.value = tray.value === name ? undefined : name;
  }

  return { tab, tray, dialog, isSettled, toggleTray };
});
