import { useEventListener } from '@vueuse/core';
import { shallowReactive, shallowRef } from 'vue';
import type { EffectId } from '../../../effects/registry';
import { loadTurns, writeTurns } from './storage';
import type { Turn } from './turn';

const SAVE_INTERVAL = 400;
const CANNOT_SAVE = 'This chat cannot be saved: the browser’s storage is full or blocked.';

/** One effect's turns, kept in step with IndexedDB. */
export function useTranscript(effect: EffectId) {
  /** The latest turn stands apart, so that its growth costs nothing for the turns above it. */
  const earlier = shallowRef<readonly Turn[]>([]);
  const latest = shallowRef<Turn>();
  const isLoaded = shallowRef(false);
  const notice = shallowRef('');

  const all = () => (latest.value ? [...earlier.value, latest.value] : []);

  function show(turns: readonly Turn[]): void {
    earlier.value = turns.slice(0, -1);
    latest.value = turns.length ? shallowReactive(turns.at(-1)!) : undefined;
  }

  function write(saved: readonly Turn[], removed?: readonly Turn[]): void {
    writeTurns(saved, removed).catch(() => (notice.value = CANNOT_SAVE));
  }

  const loading = loadTurns(effect)
    .then(({ turns, unreadable }) => {
      show(turns);
      if (unreadable)
        notice.value = 'Part of this chat is damaged or from a newer release, and is not shown.';
    })
    .catch(() => void (notice.value = CANNOT_SAVE))
    .finally(() => (isLoaded.value = true));

  let timer: ReturnType<typeof setTimeout> | undefined;
  function save(turn = latest.value): void {
    if (turn === latest.value) timer = void clearTimeout(timer);
    // A turn that was cleared or retried may still hear what it cost.
    if (turn && (turn === latest.value || earlier.value.includes(turn))) write([turn]);
  }
  const saveSoon = () => void (timer ??= setTimeout(save, SAVE_INTERVAL));
  useEventListener(document, 'visibilitychange', () => timer && save());

  function add(turn: Turn, replaced?: Turn): Turn {
    show([...all().filter((other) => other !== replaced), turn]);
    write([turn], replaced && [replaced]);
    return latest.value!;
  }

  /** Gives a function that brings the turns back. */
  function clear(): () => void {
    const cleared = all();
    show([]);
    write([], cleared);
    return () => {
      show([...cleared, ...all()]);
      write(cleared);
    };
  }

  return { earlier, latest, isLoaded, notice, loading, all, add, save, saveSoon, clear };
}
