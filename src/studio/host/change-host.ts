import { readHost, type Host } from '../../params/host';
import type { Draft } from '../looks/draft';

/** Fits the change to the host's limits, and lays it over the user's earlier ones. */
export function changeHost(
  draft: Draft,
  change: Partial<Record<keyof Host, unknown>>,
  gesture?: object,
): void {
  draft.refresh();
  draft.edit({}, { host: { ...draft.hostChanges, ...readHost(change).host }, gesture });
}
