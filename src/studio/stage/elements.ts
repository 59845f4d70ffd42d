import type { EffectId } from '../../effects/registry';
import type { SheenElement } from '../../embed/element';

/** The effect's elements on the stage: those of the pane that is being tuned, or of every pane. */
export function stageElements(id: EffectId, panes: 'main' | 'all' = 'main'): SheenElement[] {
  const pane = panes === 'main' ? '[data-stage=main]' : '[data-stage]';
  return [...document.querySelectorAll<SheenElement>(`${pane} sheen-${id}`)];
}
