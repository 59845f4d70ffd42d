import { networkInterfaces } from 'node:os';
import type { Provider } from '../../agent/provider';
import { tuner } from '../../agent/providers/tuner';
import { runTurn } from '../../agent/run-turn';
import { createApp } from '../app';
import { isLoopback } from '../http/origins';
import { jsonLog, type Log } from '../log';
import { allowedOrigins, setting, type Env } from '../settings';
import { MemoryTurnLog } from '../turns/memory-log';
import { TURN_LIMITS, type Agent, type TurnLimits } from '../turns/turn-log';

/** What tests and benchmarks put in place of the real thing. */
export interface BackendOptions {
  provider?: Provider;
  limits?: Partial<TurnLimits>;
  log?: Log;
}

export const hostOf = (env: Env) => setting(env, 'HOST') ?? '127.0.0.1';

/** The names under which a server that listens on `host` is reached directly. */
function ownHosts(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.toLowerCase()];
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return [host, ...addresses.map(({ address }) => address)];
}

/** The agent's routes and what stands behind them on Node. */
export async function createBackend(env: Env, options: BackendOptions = {}) {
  const { provider = tuner, log = jsonLog } = options;
  const agent: Agent = async ({ request, traceId }, signal) =>
    runTurn(request, { provider, signal, traceId });
  const turns = new MemoryTurnLog(agent, log, { ...TURN_LIMITS, ...options.limits });
  const hosts = ownHosts(hostOf(env));
  const app = createApp({
    turns,
    log,
    allowedOrigins: allowedOrigins(env),
    isOwnHost: (name) => isLoopback(name) || hosts.includes(name.replace(/^\[|\]$/g, '')),
  });
  return { app, provider: provider.name, close: () => turns.drain() };
}
