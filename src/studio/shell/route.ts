import { useEventListener } from '@vueuse/core';
import { watchEffect } from 'vue';
import { isEffectId, type EffectId } from '../../effects/registry';
import { useCompareStore } from '../compare/store';
import { useLooksStore } from '../looks/store';

/** Ends a link that opens with dark beside light. */
export const BOTH_THEMES = '&view=both';

/** An effect's address, which keeps the shared look that is open on it. */
export function hashOf(id: EffectId): string {
  const token = useLooksStore().visits.get(id)?.token;
  return token ? `#/${id}?look=${token}` : `#/${id}`;
}

export function effectIn(hash: string): EffectId | undefined {
  const id = /^#\/?(\w+)/.exec(hash)?.[1]?.toLowerCase();
  return isEffectId(id) ? id : undefined;
}

/** Makes the address say what is showing, without adding to the browser's history. */
export function settleAddress(): void {
  history.replaceState(null, '', hashOf(useLooksStore().current));
}

/** Follows `#/<effect>` and `#/<effect>?look=<token>`. */
export function useRoute(): void {
  const looks = useLooksStore();

  async function follow(): Promise<void> {
    const { hash } = location;
    const token = /[?&]look=([^&]*)/.exec(hash)?.[1];
    looks.current = effectIn(hash) ?? looks.current;
    if (token === undefined) looks.visits.delete(looks.current);
    else if (token !== looks.visits.get(looks.current)?.token) {
      const { openLink } = await import('../share/visit');
      await openLink(token, () => location.hash === hash);
    }
    if (hash.includes(BOTH_THEMES)) useCompareStore().showsThemes = true;
    if (location.hash === hash) settleAddress();
  }

  void follow();
  useEventListener('hashchange', follow);
  watchEffect(() => (document.title = `${looks.effect.guide.label} · Sheen Studio`));
}
