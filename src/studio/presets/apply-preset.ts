import { effects } from '../../effects/registry';
import { isLive } from '../../params/conditions';
import type { Host } from '../../params/host';
import type { Values } from '../../params/spec';
import { sameValue } from '../../params/values';
import type { Draft } from '../looks/draft';
import { usePicturesStore } from '../pictures/store';

/** Whether the preset leaves this parameter as the user has it. */
function spares(draft: Draft, preset: Values, key: string): boolean {
  const { spec, guide } = effects[draft.id];
  const param = spec[key]!;
  if (key === 'paused' || draft.locked.includes(key)) return true;
  // The user's own colours wait behind a named palette.
  if (param.kind === 'colors') return !isLive(spec, preset, key) && sameValue(preset[key], param.default);
  // A picture of theirs stays in view.
  const isKindOfEffect = param.kind === 'choice' && guide.params[key]?.steady;
  return !!(
    isKindOfEffect &&
    guide.picture?.(draft.values) &&
    !guide.picture(preset) &&
    usePicturesStore().urls[draft.id]
  );
}

/** Whether taking the preset would change no value. */
export function isShowing(draft: Draft, preset: Values): boolean {
  return Object.keys(preset).every(
    (key) => sameValue(preset[key], draft.values[key]) || spares(draft, preset, key),
  );
}

/** One undo step. The user's component stays, unless the preset was saved on one of its own. */
export function applyPreset(draft: Draft, preset: Values, hostChanges: Partial<Host>): void {
  const locked = Object.keys(preset).filter((key) => spares(draft, preset, key));
  const host = Object.keys(hostChanges).length ? hostChanges : undefined;
  draft.edit(preset, { keepInert: true, locked, host });
}
