import { loadEnv } from '../server/node/env';
import { issueToken } from '../server/sign-in';

const MAX_DAYS = 3650;

export async function printToken(name: string, flags: { days: string }): Promise<void> {
  // The name is the user's key in the ledger, so two spellings of it must not be two users.
  const user = name.trim().normalize();
  const days = Number(flags.days);
  if (!user) throw new Error('The name must not be empty.');
  if (!(days > 0 && days <= MAX_DAYS)) throw new Error(`--days must be above 0 and at most ${MAX_DAYS}.`);
  console.log(await issueToken(loadEnv(), user, days));
}
