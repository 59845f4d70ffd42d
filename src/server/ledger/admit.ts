import type { TurnEvent, TurnRequest } from '../../agent/protocol';
import { TurnError, type Allowance, type Meter } from '../../agent/provider';
import { readTurn, runTurn, type TurnOptions } from '../../agent/run-turn';
import { Refused } from '../refusal';
import type { Balance, Ledger } from './ledger';
import { ledgerMeter } from './meter';

export interface AdmitOptions extends Omit<TurnOptions, 'meter'> {
  ledger: Ledger;
  user: string;
}

/**
 * Counts a paid turn and holds budget for its first model call, or throws `Refused`. The events must
 * then be read, or the hold stays until it lapses. A free turn never touches the ledger.
 */
export async function admitTurn(
  request: TurnRequest,
  { ledger, user, ...options }: AdmitOptions,
): Promise<AsyncGenerator<TurnEvent>> {
  const provider =
    request.provider === 'tuner' ? (await import('../../agent/providers/tuner')).tuner : options.provider;
  const { price } = provider;
  if (!price) return runTurn(request, { ...options, provider });

  let balance: Balance | undefined;
  const { onFault = () => {} } = options;
  const reserve = ledgerMeter({ ledger, user, price, onFault, onBalance: (left) => (balance = left) });
  let unused: Allowance | undefined;
  try {
    if (provider.firstCall) unused = await reserve(provider.firstCall(readTurn(request)));
  } catch (fault) {
    if (!(fault instanceof TurnError)) throw fault;
    throw new Refused({ error: fault.code, message: fault.message, resetsAt: fault.resetsAt });
  }

  function takeUnused(): Allowance | undefined {
    const allowance = unused;
    unused = undefined;
    return allowance;
  }
  const meter: Meter = async (call) => takeUnused() ?? reserve(call);
  const freeUnused = () => takeUnused()?.settle(0);

  async function* run(): AsyncGenerator<TurnEvent> {
    try {
      for await (const event of runTurn(request, { ...options, meter })) {
        if (event.type === 'done') await freeUnused();
        yield event.type === 'done' ? { ...event, ...balance } : event;
      }
    } finally {
      await freeUnused();
    }
  }
  return run();
}
