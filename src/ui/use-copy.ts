import { createGlobalState, refAutoReset, useClipboard } from '@vueuse/core';

const CONFIRMED_MS = 1500;

// Each `useClipboard` asks for two permission statuses, which Chromium keeps until the page closes.
const usePageClipboard = createGlobalState(() => useClipboard({ legacy: true }));

/** `copied` is true for a moment after this caller's own `copy`. */
export function useCopy() {
  const clipboard = usePageClipboard();
  const copied = refAutoReset(false, CONFIRMED_MS);
  async function copy(text: string): Promise<void> {
    await clipboard.copy(text);
    copied.value = true;
  }
  return { copy, copied };
}
