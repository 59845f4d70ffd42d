import { defineStore } from 'pinia';
import { computed, markRaw, shallowReactive, shallowRef } from 'vue';
import { effectIds, effects, type EffectId } from '../../effects/registry';
import type { PatchResult } from '../../params/apply-patch';
import type { Theme } from '../../params/host';
import { createLook, type Look } from '../../params/look';
import type { Values } from '../../params/spec';
import { onSlotChange } from '../storage/slot';
import { beginAgentEdit as beginEdit, type AgentEdit } from './agent-edit';
import { Draft } from './draft';

export type { AgentEdit };

/** A look from a link. It stands in front of the user's own until they keep it or leave. */
export interface Visit {
  token: string;
  draft: Draft;
  name?: string;
  theme?: Theme;
  /** The link's custom core, while the user has not agreed to run it. */
  heldCore?: string;
}

function byEffect<T>(read: (id: EffectId) => T): Record<EffectId, T> {
  return Object.fromEntries(effectIds.map((id) => [id, read(id)])) as Record<EffectId, T>;
}

export const useLooksStore = defineStore('looks', () => {
  const current = shallowRef(effectIds[0]!);
  const own = markRaw(byEffect((id) => markRaw(new Draft(id, `look.${id}`))));
  const visits = shallowReactive(new Map<EffectId, Visit>());
  onSlotChange((name) =>
    Object.values(own)
      .find((draft) => draft.slot.name === name)
      ?.refresh(),
  );

  const draftOf = (id: EffectId): Draft => visits.get(id)?.draft ?? own[id];
  const draft = computed(() => draftOf(current.value));
  const effect = computed(() => effects[current.value]);
  const values = computed(() => byEffect((id) => draftOf(id).values));

  function apply(id: EffectId, patch: unknown, gesture?: object): PatchResult {
    return draftOf(id).edit(patch, { gesture });
  }

  /** Replaces the whole look, hidden controls included, in one undo step. Locks hold, and so does a pause. */
  function restore(id: EffectId, { paused, ...look }: Values): void {
    const target = draftOf(id);
    target.edit(look, { keepInert: true, locked: target.locked });
  }

  function beginAgentEdit(id: EffectId): AgentEdit {
    return beginEdit(draftOf(id));
  }

  /** The look as it stands, with its whole host, to save, send or export. It is never paused. */
  function lookOf(id: EffectId, theme: Theme, name?: string): Look<EffectId> {
    return createLook(id, draftOf(id).values, { host: draftOf(id).host, theme, name });
  }

  return { current, own, visits, draft, effect, values, draftOf, apply, restore, beginAgentEdit, lookOf };
});
