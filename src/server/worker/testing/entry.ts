// The real Worker, with the puppet for a model, and with what tests need to see brought within reach.
import { DurableObject } from 'cloudflare:workers';
import type { StoreChange } from '../../ledger/store';
import { puppetProvider } from '../../testing/puppet-provider';
import { TURN_LIMITS } from '../../turns/turn-log';
import type { Bindings } from '../bindings';
import { durableStore } from '../ledger-store';
import { TurnObject as RealTurnObject } from '../turn-object';

export { default, LedgerObject } from '../index';

export class TurnObject extends RealTurnObject {
  constructor(ctx, env) {
    const writeDataPoint = (point) => {
      env.ANALYTICS.writeDataPoint(point);
      console.log(JSON.stringify({ event: 'data_point', ...point }));
    };
    super(ctx, { ...env, ANALYTICS: { writeDataPoint } });
    this.limits = { ...TURN_LIMITS, ...JSON.parse(env.LIMITS) };
    this.chooseProvider = async () => puppetProvider(env.PUPPET_URL);
  }
}

export class StoreObject extends DurableObject<Bindings> {
  #store = durableStore(this.ctx.storage.sql);

  async fetch(request: Request) {
    const [method, ...args] = (await request.json()) as ['read', string[]] | ['swap', StoreChange[], number];
    return Response.json(await this.#store[method](...args));
  }
}
