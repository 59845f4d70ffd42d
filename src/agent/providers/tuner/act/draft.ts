import type { Effect } from '../../../../effects/guide';
import { applyPatch } from '../../../../params/apply-patch';
import { enablingPatch, isLive } from '../../../../params/conditions';
import type { Value, Values } from '../../../../params/spec';
import { changesBetween } from '../../../../params/values';
import { RANK } from '../interpret/intent';

/** Something about one parameter that the change list would not tell the user. */
export interface Note {
  kind:
    'locked' | 'highest' | 'lowest' | 'clamped' | 'already' | 'hidden' | 'enabled' | 'unsuited' | 'automatic';
  key: string;
}

/** The look as a request reshapes it. Each parameter goes to its most specific claim. */
export class Draft {
  readonly values: Record<string, Value>;
  readonly notes: Note[] = [];
  readonly kept = new Set<string>();
  /** The parameters that were given a value, not a nudge. */
  readonly stated = new Set<string>();
  /** What a step starts from: the look as it was, or the preset just chosen. */
  base: Values;
  private readonly ranks = new Map<string, number>();

  constructor(
    readonly effect: Effect,
    private readonly original: Values,
    private readonly locked: readonly string[],
    readonly intervals: readonly string[],
  ) {
    this.values = { ...original };
    this.base = original;
  }

  isLive(key: string): boolean {
    return isLive(this.effect.spec, this.values, key);
  }

  note(kind: Note['kind'], key: string): void {
    if (!this.notes.some((note) => note.kind === kind && note.key === key)) this.notes.push({ kind, key });
  }

  /** Whether a claim of this rank may change the parameter. */
  isFree(key: string, rank: number): boolean {
    if (this.locked.includes(key)) this.note('locked', key);
    return !this.locked.includes(key) && !this.kept.has(key) && rank >= (this.ranks.get(key) ?? -Infinity);
  }

  set(key: string, value: Value, rank: number): void {
    if (!this.isFree(key, rank)) return;
    this.values[key] = value;
    this.ranks.set(key, rank);
  }

  /** Turns on the parameter's condition, unless that would overrule a lock or another part of the request. */
  enable(key: string, rank: number): boolean {
    const needed = Object.entries(enablingPatch(this.effect.spec, this.values, key));
    if (!this.isFree(key, rank) || !needed.every(([other]) => this.isFree(other, RANK.vague))) return false;
    for (const [other, value] of needed) {
      this.set(other, value, rank);
      if (value !== 'custom') this.note('enabled', other);
    }
    return true;
  }

  /** The changes that the Studio will accept. */
  patch(): Values {
    const changes = changesBetween(this.original, this.values).map(({ key, to }) => [key, to]);
    return applyPatch(this.effect.spec, this.original, Object.fromEntries(changes), { locked: this.locked })
      .applied;
  }
}
