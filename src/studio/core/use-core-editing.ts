import { computed, watch } from 'vue';
import { effects } from '../../effects/registry';
import type { Draft } from '../looks/draft';
import { useSetAsideStore } from './set-aside';
import { useCoreStore } from './store';

const TYPING_PAUSE_MS = 400;

/** What is typed is kept at once, and goes on show when it passes its trial. */
export function useCoreEditing(draft: Draft) {
  const { id } = draft;
  const [cores, setAside] = [useCoreStore(), useSetAsideStore()];
  const stock = effects[id].stockCore.trim();
  const typed = computed(() => setAside.sources.get(id));
  const source = computed(() => typed.value ?? ((draft.values.core as string) || stock));
  const coreOf = (text: string) => (text.trim() === stock || !text.trim() ? '' : text);
  let gesture = {};
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function apply(text: string): Promise<void> {
    const errors = await cores.vet(id, coreOf(text));
    if (errors.length || typed.value !== text) return;
    // Unless another change has come between, a spell of typing is one undo step.
    if (draft.history.past.at(-1)?.gesture !== gesture) gesture = {};
    draft.edit({ core: coreOf(text) }, { gesture });
    // An editor that was emptied stays empty, to be typed in.
    if (text.trim()) setAside.set(id, undefined);
  }

  function type(text: string): void {
    setAside.set(id, text);
    clearTimeout(timer);
    timer = setTimeout(apply, TYPING_PAUSE_MS, text);
  }

  function restoreStock(): void {
    setAside.set(id, undefined);
    draft.edit({ core: '' });
  }

  // A new core from the agent, a preset or undo takes the editor's place. A withdrawn one is set aside.
  watch(
    () => draft.values.core as string,
    (core, previous) => {
      if (typed.value !== previous && coreOf(typed.value ?? core) !== core) setAside.set(id, undefined);
    },
  );
  if (typed.value !== undefined) void cores.vet(id, coreOf(typed.value));

  return {
    source,
    type,
    restoreStock,
    isStock: computed(() => !draft.values.core && typed.value === undefined),
    isShown: computed(() => coreOf(source.value) === coreOf(draft.values.core as string)),
    /** Undefined until the trial ends. */
    errors: computed(() => cores.errorsOf(id, coreOf(source.value))),
  };
}
