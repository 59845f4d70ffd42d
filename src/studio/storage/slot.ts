import { isRecord } from '../../params/record';
import { LookError } from '../../params/look';
import { toast } from '../../ui/toast';

export type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'sheen-studio.';
const said = new Set<string>();

/** Once each, since a drag saves many times a second. */
export function warnOnce(message: string): void {
  if (!said.has(message)) toast(message, { tone: 'error' });
  said.add(message);
}

export function whyUnsaved(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return `this browser’s storage is ${isFull ? 'full' : 'blocked'}`;
}

/** The names of the slots in local storage that start with `start`. */
export function slotNames(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Calls back with the name of each slot that another tab writes or removes. */
export function onSlotChange(listener: (name: string) => void): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}

/** The reader of a stored record that is no look, and so has a version of its own. */
export function versioned<T>(read: (record: Record<string, unknown>) => T): (raw: unknown) => T {
  return (raw) => {
    if (isRecord(raw) && raw.version === 1) return read(raw);
    throw new LookError('It has another version.', isRecord(raw) && Number(raw.version) > 1);
  };
}

/**
 * One JSON value in web storage. Writes are synchronous, so a reload straight after one loses nothing.
 * What cannot be read is never lost: newer data stays in place, and damaged data is copied aside.
 */
export class Slot<T> {
  readonly name: string;
  #what: string;
  #parse: (raw: unknown) => T;
  #area: Area;
  #seen: string | null = null;
  #unread?: 'newer' | 'damaged';

  /** `what` names the contents in a message, as in "your brand colours". */
  constructor(name: string, what: string, parse: (raw: unknown) => T, area: Area = 'localStorage') {
    this.name = name;
    this.#what = what;
    this.#parse = parse;
    this.#area = area;
  }

  /** The stored value, if it is not the one that this slot last read or wrote. */
  readNew(): T | undefined {
    let text: string | null;
    try {
      text = window[this.#area].getItem(PREFIX + this.name);
    } catch {
      return undefined;
    }
    if (text === this.#seen) return undefined;
    this.#seen = text;
    this.#unread = undefined;
    try {
      return text === null ? undefined : this.#parse(JSON.parse(text));
    } catch (error) {
      this.#unread = error instanceof LookError && error.isNewer ? 'newer' : 'damaged';
      warnOnce(
        this.#unread === 'newer'
          ? `A newer Sheen Studio saved ${this.#what}. That is left untouched, so changes to it here are not saved.`
          : `Could not read ${this.#what}: the saved data is damaged. It is kept aside.`,
      );
    }
  }

  /** Says whether the value was saved, and tells the user if it was not. */
  write(value: object): boolean {
    if (this.#unread === 'newer') return false;
    try {
      const storage = window[this.#area];
      if (this.#unread) storage.setItem(`${PREFIX}damaged.${Date.now()}.${this.name}`, this.#seen!);
      this.#unread = undefined;
      const text = JSON.stringify(value);
      storage.setItem(PREFIX + this.name, text);
      this.#seen = text;
      return true;
    } catch (error) {
      warnOnce(
        `Could not save ${this.#what}: ${whyUnsaved(error)}. A link or an export will keep your work.`,
      );
      return false;
    }
  }

  remove(): void {
    this.readNew();
    if (this.#seen !== null && !this.#unread) window[this.#area].removeItem(PREFIX + this.name);
    this.#seen = null;
  }
}
