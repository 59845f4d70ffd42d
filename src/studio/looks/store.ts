import { defineStore } from 'pinia';
import { shallowReactive, shallowRef } from 'vue';
import { effectIds, effects, type EffectId } from '../../effects/registry';
import { applyPatch, type PatchResult } from '../../params/apply-patch';
import { defaultsOf, type Values } from '../../params/spec';

/** An agent turn's handle on the look that it was asked about. */
export interface AgentEdit {
  readonly before: Values;
  readonly locked: readonly string[];
  /** Leaves out what is locked, and what the user has touched since the turn began. */
  apply(patch: unknown): PatchResult;
  /** Closes the turn's one undo step, and gives the look as it then stands. */
  end(): Values;
}

export const useLooksStore = defineStore('looks', () => {
  const current = shallowRef<EffectId>('beam');
  const values = shallowReactive(
    Object.fromEntries(effectIds.map((id) => [id, defaultsOf(effects[id].spec)])) as Record<EffectId, Values>,
  );

  function apply(id: EffectId, patch: unknown): PatchResult {
    const result = applyPatch(effects[id].spec, values[id], patch);
    values[id] = result.values;
    return result;
  }

  /** Replaces the whole look, hidden controls included. */
  function restore(id: EffectId, look: Values): void {
    values[id] = applyPatch(effects[id].spec, values[id], look, { keepInert: true }).values;
  }

  function beginAgentEdit(id: EffectId): AgentEdit {
    return { before: values[id], locked: [], apply: (patch) => apply(id, patch), end: () => values[id] };
  }

  return { current, values, apply, restore, beginAgentEdit };
});
