import { useShellStore } from '../shell/store';

/** Asks whether shader code from outside may run. `source` begins a sentence, as in "This link". */
export async function mayRunCore(source: string, code: string): Promise<boolean> {
  const { default: CoreConsent } = await import('./CoreConsent.vue');
  return useShellStore().ask<boolean>(CoreConsent, { source, code });
}
