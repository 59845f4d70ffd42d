import type { EffectId } from '../../effects/registry';
import { loadEffect } from '../stage/load-effect';

/** Time for the element to be laid out, found to be on screen, and drawn. */
const FRAMES = 3;
/** A hidden tab has no frames, and a reply may be waiting to be resumed in it. */
const LONGEST_WAIT_MS = 1000;

export async function firstPreviewFrame(id: EffectId): Promise<void> {
  await loadEffect(id);
  await new Promise<void>((resolve) => {
    const wait = (frames: number): unknown =>
      frames ? requestAnimationFrame(() => wait(frames - 1)) : resolve();
    wait(FRAMES);
    if (document.hidden) setTimeout(resolve, LONGEST_WAIT_MS);
  });
}
