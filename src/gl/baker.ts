import type { Frame } from './frame';
import type { RendererHost } from './renderer';

/** Milliseconds of one frame that bakes may take before the rest wait. */
const BUDGET = 8;
let spent = 0;

export type Baker = (frame: Frame<unknown>, bake: () => void, isSlow?: boolean) => void;

/**
 * Runs slow work on a shape at once where the frame has time for it, and otherwise in a task of its own,
 * so that a crowd of new shapes does not block the page. Only an element's latest bake runs.
 */
export function createBaker({ wake, signal }: RendererHost): Baker {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest: () => void;
  const cancel = () => (timer = void clearTimeout(timer));
  signal.addEventListener('abort', cancel);

  return ({ isAwaited }, bake, isSlow) => {
    latest = bake;
    if (!isAwaited && (isSlow || spent > BUDGET)) {
      timer ??= setTimeout(() => {
        timer = undefined;
        latest();
        wake();
      });
      return;
    }
    cancel();
    queueMicrotask(() => (spent = 0));
    const start = performance.now();
    bake();
    spent += performance.now() - start;
  };
}
