import type { PatchResult } from '../../params/apply-patch';
import type { Values } from '../../params/spec';
import type { Draft } from './draft';

/** An agent turn's handle on the look that it was asked about. */
export interface AgentEdit {
  readonly before: Values;
  readonly locked: readonly string[];
  /** Leaves out what is locked, and what the user has touched since the turn began. */
  apply(patch: unknown): PatchResult;
  /** Closes the turn's one undo step, and gives the look as it then stands. */
  end(): Values;
}

export function beginAgentEdit(draft: Draft): AgentEdit {
  const touched = new Set<string>();
  draft.watchers.add(touched);
  draft.moved.clear();
  return {
    before: draft.values,
    locked: draft.locked,
    apply(patch) {
      const locked = [...draft.locked, ...touched];
      const result = draft.edit(patch, { locked, gesture: touched, byAgent: true });
      const rejected = result.rejected.map((rejection) =>
        rejection.code === 'locked' && !draft.locked.includes(rejection.key)
          ? { ...rejection, reason: 'was set by hand meanwhile' }
          : rejection,
      );
      return { ...result, rejected };
    },
    end() {
      draft.watchers.delete(touched);
      return draft.values;
    },
  };
}
