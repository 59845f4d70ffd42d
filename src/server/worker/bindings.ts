import type { AnalyticsEngineDataset } from '@cloudflare/workers-types';
import type { Environment } from '../../agent/settings';
import type { Ledger } from '../ledger/ledger';
import type { TurnObject } from './turn-object';

/** What deploy/cloudflare/wrangler.jsonc binds, beside the settings. */
export interface Bindings {
  TURNS: { getByName(name: string): Pick<TurnObject, 'start' | 'stop'> & { fetch: typeof fetch } };
  LEDGER: { getByName(name: string): Ledger };
  ANALYTICS?: AnalyticsEngineDataset;
}

/** A variable written as a JSON number, boolean or list reaches a Worker as one. */
export function settingsOf(env: Bindings): Environment {
  const settings = Object.entries(env).filter(([, value]) => Object(value) !== value || Array.isArray(value));
  return Object.fromEntries(settings.map(([name, value]) => [name, String(value ?? '')]));
}
