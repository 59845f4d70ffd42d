import type { Provider } from '../agent/provider';
import { withAnalytics } from './analytics/with-analytics';
import type { AnalyticsSink } from './analytics/record';
import { admitTurn } from './ledger/admit';
import type { Ledger } from './ledger/ledger';
import { describeFault, type Log } from './log';
import { withTelemetry, type Metrics } from './telemetry';
import type { Agent } from './turns/turn-log';

export interface AgentOptions {
  provider: Provider;
  ledger: Ledger;
  sink?: AnalyticsSink;
  log: Log;
  metrics?: Metrics;
}

/** A provider with its caps, analytics and telemetry: the same on every platform. */
export function createAgent({ provider, ledger, sink, log, metrics }: AgentOptions): Agent {
  const agent: Agent = async ({ user, traceId, request }, signal) => {
    const onFault = (fault: unknown) => log('error', 'fault', { traceId, ...describeFault(fault) });
    const events = await admitTurn(request, { provider, ledger, user, signal, traceId, onFault });
    return sink && request.analytics !== false ? withAnalytics(events, request, sink, onFault) : events;
  };
  return withTelemetry(agent, log, metrics);
}
