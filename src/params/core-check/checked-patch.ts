import { applyPatch, type PatchResult } from '../apply-patch';
import { isRecord } from '../record';
import type { Spec, Values } from '../spec';
import { checkCore, describeCoreErrors } from '.';

/** `applyPatch` for an agent's patch: a core that fails `check` is rejected, and the rest applies. */
export function applyCheckedPatch(
  spec: Spec,
  current: Values,
  patch: unknown,
  { locked, check = checkCore }: { locked: readonly string[]; check?: typeof checkCore },
): PatchResult {
  const { core, ...others } = isRecord(patch) ? patch : {};
  const problem = typeof core === 'string' && !locked.includes('core') && check(core);
  const result = applyPatch(spec, current, problem ? others : patch, { locked });
  if (problem) {
    const reason = `was refused. ${describeCoreErrors([problem]).replace(/\.$/, '')}`;
    result.rejected.push({ key: 'core', code: 'invalid', reason });
  }
  return result;
}
