import { computed, watchEffect, type ComputedRef } from 'vue';
import type { EffectId } from '../../effects/registry';
import type { Values } from '../../params/spec';
import { useCoreStore } from './store';

/**
 * The values that a preview may show. A core that has not passed its trial gives way to the last one
 * that did; with none yet, there is nothing to show until the trial ends.
 */
export function useGuardedValues(look: {
  effect: EffectId;
  values: Values;
}): ComputedRef<Values | undefined> {
  const cores = useCoreStore();
  const core = computed(() => String(look.values.core ?? ''));
  let last: { effect: EffectId; core: string } | undefined;

  watchEffect(
    () => core.value && !cores.errorsOf(look.effect, core.value) && cores.vet(look.effect, core.value),
  );

  return computed(() => {
    const { effect, values } = look;
    const errors = cores.errorsOf(effect, core.value);
    if (errors?.length === 0) {
      last = { effect, core: core.value };
      return values;
    }
    if (last?.effect !== effect) return errors && { ...values, core: '' };
    return { ...values, core: cores.errorsOf(effect, last.core)?.length === 0 ? last.core : '' };
  });
}
