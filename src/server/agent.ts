import type { Provider } from '../agent/provider';
import { withAnalytics } from './analytics/observe';
import type { AnalyticsSink } from './analytics/record';
import type { Books } from './books';
import { admitTurn } from './ledger/admit';
import { LEDGER_DOWN } from './ledger/refusals';
import { describeFault, type Log } from './log';
import { Refused } from './refusal';
import { observe, type Meter } from './telemetry';
import type { Agent } from './turns/turn-log';

export interface AgentOptions {
  provider: Provider;
  books: Books;
  sink?: AnalyticsSink;
  log: Log;
  meter?: Meter;
}

const TOO_FAST = { error: 'rate_limited', message: 'You are sending messages very quickly. Wait a minute.' };

/** A provider with its caps, rate limit, analytics and telemetry: the same on every platform. */
export function createAgent({ provider, books, sink, log, meter }: AgentOptions): Agent {
  const agent: Agent = async ({ user, traceId, request }, signal) => {
    const onFault = (fault: unknown) => log('error', 'fault', { traceId, ...describeFault(fault) });
    const turn = await admitTurn(request, { provider, ledger: books, user, onFault });
    if ('refusal' in turn) throw new Refused(turn.refusal);

    // After the caps, so that someone at a cap is told that, however often they ask.
    if (provider.price && request.provider !== 'tuner') {
      const isInPace = await books.pace(user).catch(onFault);
      if (!isInPace) {
        await turn.cancel();
        throw new Refused(isInPace === false ? TOO_FAST : LEDGER_DOWN);
      }
    }
    const events = turn.run({ signal, traceId, onFault });
    return sink && request.analytics !== false ? withAnalytics(events, request, sink, onFault) : events;
  };
  return observe(agent, log, meter);
}
