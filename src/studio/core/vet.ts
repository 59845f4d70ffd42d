import type { EffectId } from '../../effects/registry';
import { describeCoreErrors } from '../../params/core-check';
import { useCoreStore } from './store';

/** Checks, compiles and test-draws a core. Gives what is wrong with it, in words for a model or a person. */
export async function vetCore(id: EffectId, core: string): Promise<string | undefined> {
  return describeCoreErrors(await useCoreStore().vet(id, core)) || undefined;
}
