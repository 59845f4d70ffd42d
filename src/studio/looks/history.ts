import { shallowReactive } from 'vue';
import type { Host } from '../../params/host';
import type { Values } from '../../params/spec';

/** Only what changed, so that a drag during an agent's turn is undone apart from it. */
export interface Edit {
  values: Values;
  host?: Partial<Host>;
}

interface Step {
  before: Edit;
  after: Edit;
  gesture?: object;
}

const MOST_STEPS = 200;

const merge = (under: Edit, over: Edit): Edit => ({
  values: { ...under.values, ...over.values },
  host: over.host ?? under.host,
});

export class History {
  readonly past = shallowReactive<Step[]>([]);
  readonly future = shallowReactive<Step[]>([]);

  /** Edits with the same `gesture`, such as those of one drag, make one step. */
  record(before: Edit, after: Edit, gesture?: object): void {
    const begun = gesture && this.past.findLast((step) => step.gesture === gesture);
    if (begun) {
      begun.before = merge(before, begun.before);
      begun.after = merge(begun.after, after);
    } else if (this.past.push({ before, after, gesture }) > MOST_STEPS) this.past.shift();
    this.future.length = 0;
  }

  undo(): Edit | undefined {
    const step = this.past.pop();
    if (step) this.future.push(step);
    return step?.before;
  }

  redo(): Edit | undefined {
    const step = this.future.pop();
    if (step) this.past.push(step);
    return step?.after;
  }
}
