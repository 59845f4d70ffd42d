import type { EffectId } from '../../effects/registry';
import { Slot, versioned } from '../storage/slot';

export const STALLED = [
  { message: 'The core is too slow to draw. Use fewer loop passes and less work in each.' },
];
export const LOST = [{ message: 'The graphics stopped while this core was drawing.' }];
export const DROPPED = [{ message: 'This core stalled or stopped the graphics before.' }];

const MOST_KEPT = 100;

const readMarks = versioned(({ marks }) => (Array.isArray(marks) ? marks : []));

/** FNV-1a, with the length. A collision could only refuse a good core. */
function markOf(id: EffectId, core: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < core.length; at++) hash = Math.imul(hash ^ core.charCodeAt(at), 0x01000193);
  return `${id}.${core.length}.${hash >>> 0}`;
}

const openSlot = () => new Slot('dropped-cores', 'the list of dropped cores', readMarks);

/** Whether this core stalled or lost the context here, on this visit or an earlier one. */
export function isDropped(id: EffectId, core: string): boolean {
  return openSlot().readNew()?.includes(markOf(id, core)) ?? false;
}

export function setDropped(id: EffectId, core: string, dropped: boolean): void {
  const slot = openSlot();
  const mark = markOf(id, core);
  const others = (slot.readNew() ?? []).filter((other) => other !== mark);
  slot.write({ version: 1, marks: dropped ? [...others, mark].slice(-MOST_KEPT) : others });
}
