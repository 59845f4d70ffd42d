import { effectIds } from '../../effects/registry';
import { useLooksStore } from '../looks/store';
import { useShellStore } from '../shell/store';
import { pendingMark } from './saved-ref';

/** Picks up the replies that a reload interrupted. The chat's code loads only if there is one. */
export async function resumePendingTurns(): Promise<void> {
  const pending = effectIds.filter((effect) => pendingMark(effect).value);
  if (!pending.length) return;
  if (pending.includes(useLooksStore().current)) useShellStore().tab = 'agent';
  const { useConversation } = await import('./conversation');
  pending.forEach(useConversation);
}
