import { defineStore } from 'pinia';
import { shallowRef, type Component } from 'vue';

export type Tray = 'presets' | 'variations' | 'component';

/** Which parts of the Studio are showing. */
export const useShellStore = defineStore('shell', () => {
  const tab = shallowRef<'manual' | 'agent'>('manual');
  const tray = shallowRef<Tray>();
  const dialog = shallowRef<'export' | 'share' | 'save' | 'shortcuts'>();
  /** The parameter under the pointer or the focus, whose hint is showing. */
  const hinted = shallowRef<string>();
  /** The stage has drawn its first frame, so whatever waited for that may load. */
  const isSettled = shallowRef(false);
  /** A reply is being drawn, and needs the time that the thumbnails had. */
  const isReplying = shallowRef(false);

  function toggleTray(name: Tray): void {
    tray.value = tray.value === name ? undefined : name;
  }

  const question = shallowRef<{ component: Component; props: object }>();
  let asking: Promise<unknown> = Promise.resolve();

  /** Shows a dialog, after any before it, until it emits `answer`. */
  function ask<T>(component: Component, props: object): Promise<T> {
    const show = () =>
      new Promise<T>((onAnswer) => (question.value = { component, props: { ...props, onAnswer } }));
    return (asking = asking.then(show).finally(() => (question.value = undefined))) as Promise<T>;
  }

  return { tab, tray, dialog, question, ask, hinted, isSettled, isReplying, toggleTray };
});
