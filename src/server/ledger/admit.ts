import type { Refusal, TurnEvent, TurnRequest } from '../../agent/protocol';
import { TurnError, type Allowance, type Meter, type Provider } from '../../agent/provider';
import { readTurn, runTurn, type TurnOptions } from '../../agent/run-turn';
import type { Balance, Ledger } from './ledger';
import { ledgerMeter } from './meter';
import { LEDGER_DOWN } from './refusals';

export interface AdmitOptions {
  provider: Provider;
  ledger: Ledger;
  user: string;
  /** Hears the ledger's failures. */
  onFault?: (fault: unknown) => void;
}

export interface Admitted {
  run(options?: Omit<TurnOptions, 'provider' | 'meter'>): AsyncGenerator<TurnEvent>;
  /** Gives the budget back, for a turn that will not be run after all. */
  cancel(): Promise<void>;
}

export interface Refused {
  status: 429 | 503;
  refusal: Refusal;
}

/** Counts a paid turn and holds budget for its first model call. A free turn never touches the ledger. */
export async function admitTurn(request: TurnRequest, options: AdmitOptions): Promise<Admitted | Refused> {
  const { ledger, user, onFault = () => {} } = options;
  const provider =
    request.provider === 'tuner' ? (await import('../../agent/providers/tuner')).tuner : options.provider;
  const { price } = provider;
  if (!price) return { run: (rest) => runTurn(request, { ...rest, provider }), cancel: async () => {} };

  let balance: Balance | undefined;
  const reserve = ledgerMeter({ ledger, user, price, onFault, onBalance: (left) => (balance = left) });
  let unused: Allowance | undefined;
  try {
    if (provider.firstCall) unused = await reserve(provider.firstCall(readTurn(request)));
  } catch (fault) {
    if (!(fault instanceof TurnError)) throw fault;
    const { code, message, resetsAt } = fault;
    return { status: code === LEDGER_DOWN.error ? 503 : 429, refusal: { error: code, message, resetsAt } };
  }

  function takeUnused(): Allowance | undefined {
    const allowance = unused;
    unused = undefined;
    return allowance;
  }
  const meter: Meter = async (call) => takeUnused() ?? reserve(call);
  const cancel = async () => takeUnused()?.settle(0);

  async function* run(rest: Parameters<Admitted['run']>[0]): AsyncGenerator<TurnEvent> {
    try {
      for await (const event of runTurn(request, { ...rest, provider, meter })) {
        if (event.type === 'done') await cancel();
        yield event.type === 'done' ? { ...event, ...balance } : event;
      }
    } finally {
      await cancel();
    }
  }
  return { run, cancel };
}
