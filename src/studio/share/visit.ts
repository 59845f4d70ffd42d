import type { EffectId } from '../../effects/registry';
import { decodeLook } from '../../snippets/link';
import { toast } from '../../ui/toast';
import { Draft } from '../looks/draft';
import { useLooksStore } from '../looks/store';
import { settleAddress } from '../shell/route';
import { useStageStore } from '../stage/store';
import { mayRunCore } from './consent';

/** Shows a link's look in front of the user's own. Changes to it are saved for this tab alone. */
export async function openLink(token: string, isWanted: () => boolean): Promise<void> {
  const looks = useLooksStore();
  try {
    const { look, notes } = await decodeLook(token);
    if (!isWanted()) return;
    const { effect, values, name, theme } = look;
    // A token ends in its checksum.
    const draft = new Draft(effect, `visit.${token.slice(-16)}`, 'sessionStorage', {
      ...look,
      values: { ...values, core: '' },
    });
    const heldCore = draft.values.core ? '' : (values.core as string);
    looks.visits.set(effect, { token, draft, name, theme, heldCore });
    looks.current = effect;
    if (notes.length) toast(notes.slice(0, 3).join(' '));
    if (heldCore) void offerHeldCore(effect);
  } catch (error) {
    toast(`Could not open the link. ${(error as Error).message}`, { tone: 'error' });
  }
}

export async function offerHeldCore(id: EffectId): Promise<void> {
  const { visits } = useLooksStore();
  const { heldCore, draft } = visits.get(id)!;
  if (!(await mayRunCore('This link', heldCore!))) return;
  const visit = visits.get(id);
  if (visit?.draft !== draft) return;
  draft.edit({ core: heldCore });
  visits.set(id, { ...visit, heldCore: '' });
}

export function leaveVisit(id: EffectId): void {
  const { visits } = useLooksStore();
  visits.get(id)?.draft.slot.remove();
  visits.delete(id);
  settleAddress();
}

export function keepVisit(id: EffectId): void {
  const [looks, stage] = [useLooksStore(), useStageStore()];
  const { values, hostChanges } = looks.draftOf(id);
  const { theme } = stage;
  leaveVisit(id);
  stage.theme = theme;
  looks.own[id].edit(values, { keepInert: true, host: hostChanges });
  toast('This is now your look. Undo brings back the one before.');
}
