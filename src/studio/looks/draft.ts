import { computed, shallowReactive, shallowRef } from 'vue';
import { effects, type EffectId } from '../../effects/registry';
import { applyPatch, type PatchOptions, type PatchResult } from '../../params/apply-patch';
import type { Host } from '../../params/host';
import { createLook, readLook, type Look } from '../../params/look';
import { defaultsOf, type Values } from '../../params/spec';
import { changesBetween } from '../../params/values';
import { Slot, type Area } from '../storage/slot';
import { History, type Edit } from './history';

export interface EditOptions extends PatchOptions {
  /** Edits that share this object make one undo step. */
  gesture?: object;
  /** Replaces the user's changes to the sample host. */
  host?: Partial<Host>;
  byAgent?: boolean;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The fields of a look's host that the user set, as told by their differing from the sample's. */
export function hostChangesOf({ effect, values, host = {} }: Look<EffectId>): Partial<Host> {
  const sample = effects[effect].guide.host(values);
  return Object.fromEntries(
    Object.entries(host).filter(([key, value]) => !same(value, sample[key as keyof Host])),
  );
}

function readSaved(raw: unknown): { look: Look<EffectId>; locked: string[] } {
  const { look } = readLook(raw, effects);
  const { locked } = raw as { locked?: unknown };
  return { look, locked: Array.isArray(locked) ? locked.filter((key) => typeof key === 'string') : [] };
}

/** A look that is being worked on, with its locks and undo history. Every change is saved at once. */
export class Draft {
  readonly id: EffectId;
  readonly history = new History();
  /** What the agent's latest turn moved, and the user has not touched since. */
  readonly moved = shallowReactive(new Set<string>());
  /** One set for each agent turn in flight, of the keys that the user has touched during it. */
  readonly watchers = new Set<Set<string>>();
  readonly slot;

  #values;
  #otherTab = {};
  #hostChanges = shallowRef<Partial<Host>>({});
  #locked = shallowRef<readonly string[]>([]);
  #host = computed(() => ({ ...effects[this.id].guide.host(this.values), ...this.hostChanges }));

  constructor(id: EffectId, slotName: string, area?: Area, start?: Look<EffectId>) {
    this.id = id;
    this.#values = shallowRef<Values>(start?.values ?? defaultsOf(effects[id].spec));
    if (start) this.#hostChanges.value = hostChangesOf(start);
    this.slot = new Slot(slotName, `your ${effects[id].guide.label} look`, readSaved, area);
    this.refresh(false);
  }

  get values(): Values {
    return this.#values.value;
  }

  get hostChanges(): Partial<Host> {
    return this.#hostChanges.value;
  }

  get host(): Host {
    return this.#host.value;
  }

  get locked(): readonly string[] {
    return this.#locked.value;
  }

  /** Takes up what another tab has saved, so that the next save builds on it. */
  refresh(isUndoable = true): void {
    const saved = this.slot.readNew();
    if (saved?.look.effect !== this.id) return;
    const values = { ...saved.look.values, paused: this.values.paused! };
    const step = this.#set({ values, host: saved.look.host ?? {} });
    // A run of changes from the other tab is one step here.
    if (this.history.past.at(-1)?.gesture !== this.#otherTab) this.#otherTab = {};
    if (step && isUndoable) this.history.record(...step, this.#otherTab);
    this.#locked.value = saved.locked;
  }

  edit(patch: unknown, { gesture, host, byAgent, ...options }: EditOptions = {}): PatchResult {
    this.refresh();
    const { spec, guide } = effects[this.id];
    const result = applyPatch(spec, this.values, patch, options);
    // Otherwise a radius slider would do nothing, once the user had set corners of their own.
    if (
      !host &&
      !options.keepInert &&
      !same(guide.host(this.values).radii, guide.host(result.values).radii)
    ) {
      const { radii, ...others } = this.hostChanges;
      if (radii) host = others;
    }
    const step = this.#set({ values: result.values, host });
    if (!step) return result;
    this.history.record(...step, gesture);
    for (const key in step[1].values) {
      if (byAgent) this.moved.add(key);
      else this.touch(key);
    }
    this.#save();
    return result;
  }

  /** Pausing is neither an undo step nor saved. */
  setPaused(paused: boolean): void {
    this.#set({ values: { paused } });
    this.touch('paused');
  }

  /** The user's hand is on this control, so no patch in flight may move it. */
  touch(key: string): void {
    this.moved.delete(key);
    for (const touched of this.watchers) touched.add(key);
  }

  toggleLock(key: string): void {
    this.refresh();
    const others = this.locked.filter((other) => other !== key);
    this.#locked.value = others.length < this.locked.length ? others : [...others, key];
    this.#save();
  }

  travel(direction: 'undo' | 'redo'): void {
    this.refresh();
    const edit = this.history[direction]();
    if (!edit) return;
    this.#set(edit);
    for (const key in edit.values) this.touch(key);
    this.#save();
  }

  /** Gives what changed, before and after, if anything did. */
  #set({ values, host }: Edit): [Edit, Edit] | undefined {
    const changes = changesBetween(this.values, values);
    const side = (name: 'from' | 'to') =>
      Object.fromEntries(changes.map((change) => [change.key, change[name]]));
    const before: Edit = { values: side('from') };
    const after: Edit = { values: side('to') };
    if (changes.length) this.#values.value = { ...this.values, ...values };
    if (host && !same(host, this.hostChanges)) {
      before.host = this.hostChanges;
      after.host = this.#hostChanges.value = host;
    }
    return changes.length || after.host ? [before, after] : undefined;
  }

  #save(): void {
    this.slot.write({ ...createLook(this.id, this.values, { host: this.hostChanges }), locked: this.locked });
  }
}
