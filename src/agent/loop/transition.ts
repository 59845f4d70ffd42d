import { enablingPatch, isLive } from '../../params/conditions';
import type { Spec, Values } from '../../params/spec';
import { changesBetween } from '../../params/values';

function depthOf(spec: Spec, key: string): number {
  return Math.max(0, ...Object.keys(spec[key]?.when ?? {}).map((other) => 1 + depthOf(spec, other)));
}

/**
 * Patches that take a browser from one look to another. It rejects inert keys, so a value that will
 * end up hidden is written first, while its condition holds.
 */
export function transition(spec: Spec, from: Values, to: Values): Values[] {
  const changes = changesBetween(from, to);
  const [hidden] = changes
    .filter(({ key }) => !isLive(spec, to, key))
    .sort((a, b) => depthOf(spec, b.key) - depthOf(spec, a.key));
  if (!hidden) return changes.length ? [Object.fromEntries(changes.map(({ key, to }) => [key, to]))] : [];
  const patch = { ...enablingPatch(spec, from, hidden.key), [hidden.key]: hidden.to };
  return [patch, ...transition(spec, { ...from, ...patch }, to)];
}
