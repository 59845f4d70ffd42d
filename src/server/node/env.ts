import { config } from 'dotenv';
import type { Environment } from '../../agent/settings';

/** The environment, over the working directory's `.env` file. */
export function loadEnv(): Environment {
  const env = { ...process.env } as Record<string, string>;
  config({ processEnv: env, quiet: true });
  return env;
}
