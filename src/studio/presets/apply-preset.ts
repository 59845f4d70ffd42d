import { effects } from '../../effects/registry';
import { applyPatch } from '../../params/apply-patch';
import { isLive } from '../../params/conditions';
import type { Host } from '../../params/host';
import type { Values } from '../../params/spec';
import { sameValue } from '../../params/values';
import type { Draft } from '../looks/draft';
import { usePicturesStore } from '../pictures/store';

/**
 * What a preset's whole values come to on this draft. Locks and pause hold, the user's picture stays in
 * view, and their own colours wait behind a named palette.
 */
export function presetOn(draft: Draft, preset: Values): Values {
  const { spec, guide } = effects[draft.id];
  const showsPicture = usePicturesStore().urls[draft.id] && guide.picture?.(draft.values);
  const wouldHidePicture = showsPicture && !guide.picture?.(preset);
  const steady = Object.keys(spec).filter((key) => guide.params[key]?.steady && spec[key]?.kind === 'choice');
  const unusedColors = Object.keys(spec).filter(
    (key) =>
      spec[key]?.kind === 'colors' && !isLive(spec, preset, key) && sameValue(preset[key], spec[key].default),
  );
  const locked = ['paused', ...draft.locked, ...unusedColors, ...(wouldHidePicture ? steady : [])];
  return applyPatch(spec, draft.values, preset, { keepInert: true, locked }).values;
}

/** One undo step. The user's component stays, unless the preset was saved on one of its own. */
export function applyPreset(draft: Draft, preset: Values, hostChanges: Partial<Host> = {}): void {
  const host = Object.keys(hostChanges).length ? hostChanges : undefined;
  draft.edit(presetOn(draft, preset), { keepInert: true, host });
}
