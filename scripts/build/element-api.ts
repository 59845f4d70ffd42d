import { existsSync } from 'node:fs';
import type { ElementApi } from '../../src/effects/api';
import type { EffectId } from '../../src/effects/registry';

const COMMON_EVENTS = {
  CoreError: { type: 'CustomEvent<string>', hint: 'A custom core did not compile. `detail` says why.' },
};

/** The inputs and events of an effect's element, with those that every element has. */
export async function elementApi(id: EffectId): Promise<Required<ElementApi>> {
  const file = new URL(`../../src/effects/${id}/api.ts`, import.meta.url);
  const own: ElementApi = existsSync(file) ? (await import(file.href)).api : {};
  return { inputs: { ...own.inputs }, events: { ...own.events, ...COMMON_EVENTS } };
}
