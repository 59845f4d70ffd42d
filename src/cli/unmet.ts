import { existsSync } from 'node:fs';
import { readAmount } from '../agent/settings';
import { analyticsPath, readRecords } from '../server/analytics/file-sink';
import { tallyUnmet } from '../server/analytics/unmet';
import { loadEnv } from '../server/node/env';
import { dataDirOf } from '../server/node/storage';

export async function printUnmet(flags: { top: string }): Promise<void> {
  const top = readAmount({ '--top': flags.top }, '--top', 20);
  const dataDir = dataDirOf(loadEnv());
  if (!existsSync(analyticsPath(dataDir))) {
    return console.log(`Nothing is recorded in ${analyticsPath(dataDir)}. SHEEN_ANALYTICS=on starts it.`);
  }
  const { turns, unreadable, unmet } = await tallyUnmet(readRecords(dataDir));
  console.log(`${unmet.reduce((sum, { count }) => sum + count, 0)} of ${turns} turns were unmet.`);
  for (const { count, effect, request } of unmet.slice(0, top)) {
    console.log(`${String(count).padStart(6)}  ${effect.padEnd(8)}${request}`);
  }
  if (unreadable) console.error(`Lines skipped as damaged or from a newer version: ${unreadable}.`);
}
