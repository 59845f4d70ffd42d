import type { Provider } from '../../agent/provider';
import { chooseProvider, type Environment } from '../../agent/settings';
import { createAgent } from '../agent';
import { analyticsEnabled } from '../analytics/consent';
import { fileSink } from '../analytics/file-sink';
import { createApp } from '../app';
import { readCaps } from '../ledger/caps';
import { createLedger } from '../ledger/ledger';
import { jsonLog, type Log } from '../log';
import { allowedOrigins } from '../settings';
import { MemoryTurnLog } from '../turns/memory-log';
import { TURN_LIMITS, type TurnLimits } from '../turns/turn-log';
import { identifyOnNode, mayReadMetrics, ownHostCheck } from './access';
import { createMetrics } from './metrics';
import { serveSite } from './site';
import { dataDirOf, openStorage } from './storage';

export interface BackendOptions {
  /** The folder of the built Studio. */
  site?: string;
  /** In place of the one that the settings choose. */
  provider?: Provider;
  limits?: Partial<TurnLimits>;
  log?: Log;
}

/** The app and what stands behind it on Node. */
export async function createBackend(
  env: Environment,
  { site, limits, log = jsonLog, ...given }: BackendOptions = {},
) {
  // Every setting is checked before anything is opened.
  const provider = given.provider ?? (await chooseProvider(env));
  const identify = identifyOnNode(env, !!provider.price);
  const [origins, caps] = [allowedOrigins(env), readCaps(env)];
  const sink = analyticsEnabled(env) ? fileSink(dataDirOf(env)) : undefined;

  const { metrics, registry } = createMetrics();
  const storage = await openStorage(env, !!provider.price, log);
  const agent = createAgent({ provider, ledger: createLedger(storage.ledger, caps), sink, log, metrics });
  const turns = await storage.share(new MemoryTurnLog(agent, log, { ...TURN_LIMITS, ...limits }));
  const app = createApp({
    turns,
    identify,
    provider: provider.name,
    log,
    metrics,
    allowedOrigins: origins,
    isOwnHost: ownHostCheck(env),
    serveSite: site ? serveSite(site) : undefined,
    serveMetrics: async (c, next) =>
      (await mayReadMetrics(c, env))
        ? c.body(await registry.metrics(), 200, {
            'Content-Type': registry.contentType,
            'Cache-Control': 'no-store',
          })
        : next(),
  });
  return { app, provider: provider.name, close: () => turns.drain().then(storage.close) };
}
