import { defineStore } from 'pinia';
import { shallowReactive, watch } from 'vue';
import type { EffectId } from '../../effects/registry';
import type { CoreError } from '../../params/core-check';
import { useLooksStore } from '../looks/store';

const PASSED: readonly CoreError[] = [];
const UNTESTED = [{ message: 'The core could not be tested. Reload the page to try again.' }];

/** What is known about each custom core. All the rest loads only when there is one. */
export const useCoreStore = defineStore('cores', () => {
  const looks = useLooksStore();
  const verdicts = shallowReactive(new Map<string, readonly CoreError[]>());
  const trials = new Map<string, Promise<readonly CoreError[]>>();
  const goodCores = new Map<EffectId, string[]>();

  /** Empty for a good core, and undefined for one that is not tried yet. */
  function errorsOf(id: EffectId, core: string): readonly CoreError[] | undefined {
    return core ? verdicts.get(id + core) : PASSED;
  }

  /** Undefined has it tried again. */
  function setErrors(id: EffectId, core: string, errors: readonly CoreError[] | undefined): void {
    if (errors) verdicts.set(id + core, errors);
    else verdicts.delete(id + core);
  }

  async function vet(id: EffectId, core: string): Promise<readonly CoreError[]> {
    const known = errorsOf(id, core);
    if (known) return known;
    const key = id + core;
    if (!trials.has(key)) {
      const trial = import('./trial').then(({ tryCore }) => tryCore(id, core)).catch(() => UNTESTED);
      trials.set(key, trial);
      verdicts.set(key, await trial);
      trials.delete(key);
    }
    return errorsOf(id, core) ?? trials.get(key)!;
  }

  // However a bad core got into a look, it comes out again, so that an export equals the preview.
  watch(
    () => {
      const { draft } = looks;
      const core = draft.values.core as string;
      return { draft, core, errors: errorsOf(draft.id, core) };
    },
    async ({ draft, core, errors }) => {
      const good = goodCores.get(draft.id) ?? [];
      if (errors?.length === 0 && good.at(-1) !== core) goodCores.set(draft.id, [...good.slice(-1), core]);
      if (!errors?.length || errors === UNTESTED) return;
      const lastGood = good.findLast((earlier) => errorsOf(draft.id, earlier)?.length === 0) ?? '';
      (await import('./withdraw')).withdrawCore(draft, core, lastGood);
    },
    { immediate: true },
  );

  return { errorsOf, setErrors, vet };
});
