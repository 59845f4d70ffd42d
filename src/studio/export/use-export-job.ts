import { onScopeDispose, shallowRef } from 'vue';
import { download } from '../../ui/download';
import { fileSize } from './file-size';

/** One file in the making. Closing the dialog cancels it. */
export function useExportJob() {
  /** From 0 to 1, while there is one. */
  const progress = shallowRef<number>();
  const outcome = shallowRef<{ text: string; isError?: boolean }>();
  let running: AbortController | undefined;

  async function start(name: string, make: (signal: AbortSignal) => Promise<Blob>): Promise<void> {
    const { signal } = (running = new AbortController());
    [progress.value, outcome.value] = [0, undefined];
    try {
      const file = await make(signal);
      signal.throwIfAborted();
      download(file, name);
      outcome.value = { text: `Saved ${name}, ${fileSize(file.size)}.` };
    } catch (error) {
      const text = `Could not export. ${(error as Error).message}`;
      outcome.value = signal.aborted ? { text: 'Cancelled.' } : { text, isError: true };
    }
    progress.value = undefined;
  }

  const cancel = () => running?.abort();
  onScopeDispose(cancel);
  return { progress, outcome, start, cancel };
}
