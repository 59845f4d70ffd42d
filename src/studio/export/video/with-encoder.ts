import { wrap, type Remote } from 'comlink';
import type { Encoder } from './encoder';

/** The encoder's worker exists only until `use` settles. */
export function withEncoder<T>(use: (encoder: Remote<Encoder>) => Promise<T>): Promise<T> {
  // WebKitGTK crashes the page if an encoder is its first use of media, so ask about playback before that.
  document.createElement('video').canPlayType('video/webm');
  const worker = new Worker(new URL('./encoder.ts', import.meta.url), { type: 'module' });
  return new Promise<T>((resolve, reject) => {
    worker.onerror = ({ message }) =>
      reject(new Error(message || 'The encoder did not load. Reload the page.'));
    use(wrap<Encoder>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
