import type { EffectId } from '../../effects/registry';
import { toast } from '../../ui/toast';
import { stageElements } from '../stage/elements';
import { loadEffect } from '../stage/load-effect';

/** No frame comes in a hidden tab, or without WebGL, and the rest must load all the same. */
const LONGEST_WAIT_MS = 1500;

export async function firstPreviewFrame(id: EffectId): Promise<void> {
  await loadEffect(id).catch(() =>
    toast('The effect did not load. Check the connection, and reload.', { tone: 'error' }),
  );
  await new Promise<void>((resolve) => {
    let isLate = false;
    const hasDrawn = () => stageElements(id)[0]?.shadowRoot?.querySelector('canvas')?.width;
    const check = (): unknown => requestAnimationFrame(isLate || hasDrawn() ? () => resolve() : check);
    check();
    setTimeout(() => {
      isLate = true;
      resolve();
    }, LONGEST_WAIT_MS);
  });
}
