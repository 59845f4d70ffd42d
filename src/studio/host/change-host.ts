import { readHost, type Host } from '../../params/host';
import type { Draft } from '../looks/draft';

/** Fits the change to the host's limits, and lays it over the user's earlier ones. */
export function changeHost(
  draft: Draft,
  change: Partial<Record<keyof Host, unknown>>,
  gesture?: object,
): void {
  draft.refresh();
  const { host } = readHost(change);
  // Where the effect has a radius slider for the sample, it follows the corners.
  const patch = host.radii && new Set(host.radii).size === 1 ? { radius: host.radii[0] } : {};
  draft.edit(patch, { host: { ...draft.hostChanges, ...host }, gesture });
}
