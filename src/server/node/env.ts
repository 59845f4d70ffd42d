import { config } from 'dotenv';
import type { Env } from '../settings';

/** The environment, over the working directory's `.env` file. */
export function loadEnv(): Env {
  const env = { ...process.env } as Record<string, string>;
  config({ processEnv: env, quiet: true });
  return env;
}
