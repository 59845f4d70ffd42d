import { refAutoReset } from '@vueuse/core';
import { CONFIRMED_MS, copyText } from './clipboard';

/** `copied` is true for a moment after this caller's own `copy`. */
export function useCopy() {
  const copied = refAutoReset(false, CONFIRMED_MS);
  async function copy(text: string): Promise<void> {
    await copyText(text);
    copied.value = true;
  }
  return { copy, copied };
}
