import type { Hono } from 'hono';
import { readModelConfig, SettingError } from '../../agent/settings';
import { analyticsEnabled } from '../analytics/consent';
import { createApp } from '../app';
import { readCaps } from '../ledger/caps';
import { jsonLog } from '../log';
import { allowedOrigins } from '../settings';
import { anyone, NEEDS_SIGN_IN, signInFrom } from '../sign-in';
import { settingsOf, type Bindings } from './bindings';
import { durableTurnLog } from './durable-log';

export { LedgerObject } from './ledger-object';
export { TurnObject } from './turn-object';

function createWorkerApp(env: Bindings): Hono {
  const settings = settingsOf(env);
  // The objects use these, but a mistake in them should show before any turn is taken.
  readCaps(settings);
  analyticsEnabled(settings);
  const identify = signInFrom(settings);
  const model = readModelConfig(settings);
  if (model?.price && !identify) {
    throw new SettingError(`Anyone who reaches this Worker could spend on your model. ${NEEDS_SIGN_IN}`);
  }
  return createApp({
    turns: durableTurnLog(env.TURNS),
    identify: identify ?? anyone,
    provider: model?.model ?? 'tuner',
    log: jsonLog,
    allowedOrigins: allowedOrigins(settings),
    // Cloudflare sends a Worker only the requests for its own names.
    isOwnHost: () => true,
  });
}

let app: Hono | undefined;

export default {
  /** A Worker has no start at which to fail, so with bad settings it refuses every request. */
  fetch(request: Request, env: Bindings): Response | Promise<Response> {
    try {
      app ??= createWorkerApp(env);
    } catch (fault) {
      if (!(fault instanceof SettingError)) throw fault;
      jsonLog('error', 'settings', { message: fault.message });
      const message = 'This agent is not set up correctly. Its operator will find the reason in its log.';
      return Response.json({ error: 'unavailable', message }, { status: 503 });
    }
    return app.fetch(request);
  },
};
