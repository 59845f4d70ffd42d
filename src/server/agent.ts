import type { Provider } from '../agent/provider';
import { withAnalytics } from './analytics/observe';
import type { AnalyticsSink } from './analytics/record';
import { admitTurn } from './ledger/admit';
import type { Ledger } from './ledger/ledger';
import { describeFault, type Log } from './log';
import { Refused } from './refusal';
import { observe, type Meter } from './telemetry';
import type { Agent } from './turns/turn-log';

export interface AgentOptions {
  provider: Provider;
  ledger: Ledger;
  sink?: AnalyticsSink;
  log: Log;
  meter?: Meter;
}

/** A provider with its caps, analytics and telemetry: the same on every platform. */
export function createAgent({ provider, ledger, sink, log, meter }: AgentOptions): Agent {
  const agent: Agent = async ({ user, traceId, request }, signal) => {
    const onFault = (fault: unknown) => log('error', 'fault', { traceId, ...describeFault(fault) });
    const turn = await admitTurn(request, { provider, ledger, user, onFault });
    if ('refusal' in turn) throw new Refused(turn.refusal);
    const events = turn.run({ signal, traceId, onFault });
    return sink && request.analytics !== false ? withAnalytics(events, request, sink, onFault) : events;
  };
  return observe(agent, log, meter);
}
