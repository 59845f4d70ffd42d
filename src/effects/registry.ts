import * as catalog from './catalog';
import type { Effect } from './guide';

export type EffectId = keyof typeof catalog;

const LEADING_IDS = ['beam', 'orb', 'metal', 'gooey', 'voice', 'image', 'avatars'];
const rank = (id: string) => (LEADING_IDS.includes(id) ? LEADING_IDS.indexOf(id) : LEADING_IDS.length);

export const effects: Readonly<Record<EffectId, Effect>> = { ...catalog };

/** In the order of the Studio's list. */
export const effectIds = (Object.keys(effects) as EffectId[]).sort((a, b) => rank(a) - rank(b));

export function isEffectId(id: unknown): id is EffectId {
  return typeof id === 'string' && Object.hasOwn(effects, id);
}
