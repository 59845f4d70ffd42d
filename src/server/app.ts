import { Hono, type MiddlewareHandler } from 'hono';
import { randomId } from '../agent/run-turn';
import { describeLibraries } from './http/libraries';
import { guardOrigins } from './http/origins';
import { turnRoutes, type TurnRouteOptions } from './http/turn-routes';
import { describeFault, type Log } from './log';
import { refuse, Refused } from './refusal';

export interface AppOptions extends TurnRouteOptions {
  /** Tells the Studio who will answer. */
  provider: string;
  log: Log;
  allowedOrigins: string[];
  isOwnHost(name: string): boolean;
  /** Serves the Studio's files, where the platform does not do so itself. */
  serveSite?: MiddlewareHandler;
  serveMetrics?: MiddlewareHandler;
}

const pass: MiddlewareHandler = (_, next) => next();

/** The whole protocol, on web standards alone. */
export function createApp(options: AppOptions): Hono {
  const { provider, log, metrics, serveSite = pass, serveMetrics = pass } = options;
  return (
    new Hono()
      // Probes and scrapers come by address, and embeds are for other sites: no origin rule applies.
      .get('/healthz', (c) => c.json({ ok: true }, 200, { 'Cache-Control': 'no-store' }))
      .get('/metrics', serveMetrics)
      .get('/embed/*', serveSite)
      .use(guardOrigins(options.allowedOrigins, options.isOwnHost))
      .get('/config.json', (c) => c.json({ agentUrl: '.', provider }, 200, { 'Cache-Control': 'no-cache' }))
      .get('/studio/libraries', (c) => c.json(describeLibraries(), 200, { 'Cache-Control': 'no-cache' }))
      .route('/studio', turnRoutes(options))
      .get('*', serveSite)
      .notFound(() => refuse('not_found', 'There is nothing at this address.'))
      .onError((fault, c) => {
        c.header('Cache-Control', 'no-store');
        if (fault instanceof Refused) {
          metrics?.refused(fault.refusal.error);
          if (fault.status === 401) c.header('WWW-Authenticate', 'Bearer');
          return c.json(fault.refusal, fault.status);
        }
        const traceId = randomId();
        log('error', 'fault', { traceId, ...describeFault(fault) });
        return c.json({ error: 'internal', message: 'The server ran into a problem.', traceId }, 500);
      })
  );
}
