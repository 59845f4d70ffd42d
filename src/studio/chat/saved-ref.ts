import { shallowRef, watch, type ShallowRef } from 'vue';
import { Slot, versioned, type Area } from '../storage/slot';

/** A value that a reload keeps. `what` names it if it cannot be saved. */
export function savedRef<T>(name: string, what: string, initial: T, area?: Area): ShallowRef<T> {
  const read = versioned(({ value }) =>
    typeof value === typeof initial && value !== null ? (value as T) : initial,
  );
  const slot = new Slot(`chat.${name}`, what, read, area);
  const saved = shallowRef(slot.readNew() ?? initial) as ShallowRef<T>;
  watch(saved, (value) => slot.write({ version: 1, value }), { flush: 'sync' });
  return saved;
}

/** Whether this tab is waiting for a reply about the effect. */
export const pendingMark = (effect: string) =>
  savedRef(`pending.${effect}`, 'the reply in progress', false, 'sessionStorage');
