import { effects } from '../../effects/registry';
import { applyPatch } from '../../params/apply-patch';
import type { Host } from '../../params/host';
import type { Values } from '../../params/spec';
import type { Draft } from '../looks/draft';
import { usePicturesStore } from '../pictures/store';

/** What a preset's whole values come to on this draft: locks and pause hold, and a picture stays in view. */
export function presetOn(draft: Draft, preset: Values): Values {
  const { spec, guide } = effects[draft.id];
  const showsPicture = usePicturesStore().urls[draft.id] && guide.picture?.(draft.values);
  const wouldHidePicture = showsPicture && !guide.picture?.(preset);
  const steady = Object.keys(spec).filter((key) => guide.params[key]?.steady && spec[key]?.kind === 'choice');
  const locked = ['paused', ...draft.locked, ...(wouldHidePicture ? steady : [])];
  return applyPatch(spec, draft.values, preset, { keepInert: true, locked }).values;
}

/** One undo step. The user's component stays, unless the preset was saved on one of its own. */
export function applyPreset(draft: Draft, preset: Values, hostChanges: Partial<Host> = {}): void {
  const host = Object.keys(hostChanges).length ? hostChanges : undefined;
  draft.edit(presetOn(draft, preset), { keepInert: true, host });
}
