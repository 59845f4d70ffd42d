import type { PatchResult } from '../../params/apply-patch';
import { checkCore, type CoreError } from '../../params/core-check';
import { applyCheckedPatch } from '../../params/core-check/checked-patch';
import { respellAll } from '../../params/respell';
import type { Values } from '../../params/spec';
import { changesBetween, type Change } from '../../params/values';
import type { ProviderEvent, Turn } from '../provider';
import { transition } from './transition';

/** The look as the browser has it, during one turn. */
export class LiveLook {
  #turn: Turn;
  #shown: Values;
  /** Where a broken model call is rolled back to. */
  #kept: Values;

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#shown = this.#kept = turn.values;
  }

  get changes(): Change[] {
    return changesBetween(this.#turn.values, this.#kept);
  }

  /** What a model's patch comes to, on top of the calls before this one. */
  judge(patch: Readonly<Record<string, unknown>>): PatchResult {
    const { effect, locked } = this.#turn;
    const { spec, guide } = effect;
    const usable = respellAll(spec, patch, (key) => guide.params[key]?.unit);
    return applyCheckedPatch(spec, this.#kept, usable, { locked, check: (core) => this.#checkCore(core) });
  }

  #checkCore(core: string): CoreError | undefined {
    const { coreError, values } = this.#turn;
    const hasFailed = coreError && core && core === values.core;
    return hasFailed ? { message: 'It is the source that failed, unchanged.' } : checkCore(core);
  }

  show(values: Values): ProviderEvent[] {
    const patches = transition(this.#turn.effect.spec, this.#shown, values);
    this.#shown = values;
    return patches.map((patch) => ({ type: 'params', patch }));
  }

  keep(): void {
    this.#kept = this.#shown;
  }

  takeBack(): ProviderEvent[] {
    return this.show(this.#kept);
  }
}
