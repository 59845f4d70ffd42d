import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import {
  resolveModel,
  type ChoiceProblem,
  type ModelChoice,
  type ModelConfig,
} from '../../agent/model-config';
import type { Provider } from '../../agent/provider';
import { Slot, versioned, type Area } from '../storage/slot';

const readChoice = versioned((record): ModelChoice | undefined => {
  const { api } = record;
  const text = (name: string) => String(record[name] ?? '');
  if (api !== 'anthropic' && api !== 'openai') return undefined;
  return {
    api,
    model: text('model'),
    apiKey: text('apiKey'),
    baseUrl: text('baseUrl'),
    price: text('price'),
  };
});

/** The site's Content-Security-Policy allows no other plain http, where a key would travel in the open. */
export function resolveInPage(choice: ModelChoice): ModelConfig | ChoiceProblem {
  const config = resolveModel(choice);
  if ('field' in config || /^(https:|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/.test(config.baseUrl))
    return config;
  return { field: 'baseUrl', message: 'Use an https address, or http on localhost or 127.0.0.1.' };
}

/** Who answers when the agent runs in the page. A key stays in this tab unless the user asks to remember it. */
export const useProviderStore = defineStore('provider', () => {
  const slotIn = (area: Area) => new Slot('provider', 'your model settings', readChoice, area);
  const [inTab, onDevice] = [slotIn('sessionStorage').readNew(), slotIn('localStorage').readNew()];

  const choice = shallowRef(inTab ?? onDevice);
  const isRemembered = shallowRef(!inTab && Boolean(onDevice));
  const config = computed(() => {
    const resolved = choice.value && resolveInPage(choice.value);
    return resolved && 'api' in resolved ? resolved : undefined;
  });
  const model = computed(() => config.value?.model);

  /** Undefined goes back to the built-in tuner, and forgets the key. */
  function choose(next: ModelChoice | undefined, remember = false): void {
    [choice.value, isRemembered.value] = [next, Boolean(next) && remember];
    for (const area of ['sessionStorage', 'localStorage'] as const) {
      // Read afresh: another tab may have saved a key since, and a newer version's data must stay.
      const slot = slotIn(area);
      const saved = slot.readNew();
      if (next && remember === (area === 'localStorage')) slot.write({ version: 1, ...next });
      else if (saved) slot.remove();
    }
  }

  async function load(): Promise<Provider> {
    const chosen = config.value;
    if (!chosen) return (await import('../../agent/providers/tuner')).tuner;
    return (await import('../../agent/providers/model')).modelProvider(chosen);
  }

  return { choice, isRemembered, model, choose, load };
});
