import { toast } from '../../ui/toast';
import type { Draft } from '../looks/draft';
import { isDropped, setDropped } from './dropped';
import { useSetAsideStore } from './set-aside';
import { useCoreStore } from './store';

/** Takes a bad core out of a look. Its source stays in the editor. */
export function withdrawCore(draft: Draft, core: string, lastGood: string): void {
  if (draft.values.core !== core) return;
  const { id, history } = draft;
  const cores = useCoreStore();
  // It joins the step that brought the core, or undo could never get past that step.
  const step = history.past.findLast(({ after }) => after.values.core === core);
  draft.edit({ core: lastGood }, { gesture: step && (step.gesture ??= {}) });
  useSetAsideStore().set(id, core);

  function run(): void {
    setDropped(id, core, false);
    cores.setErrors(id, core, undefined);
    useSetAsideStore().set(id, undefined);
    draft.edit({ core });
  }
  const reason = cores.errorsOf(id, core)?.[0]?.message ?? '';
  const action = isDropped(id, core) ? { label: 'Try again', run } : undefined;
  toast(`The custom core was dropped; its source is under Core. ${reason}`, { tone: 'error', action });
}
