import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { formatRow, HEADER, medianRows } from './harness/report';
import { startSession } from './harness/session';
import type { Case, Row } from './harness/types';

const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' } },
});

const cases: Case[] = [];
for (const file of readdirSync('bench/suites').sort()) {
  const suite: Case[] = (await import(`./suites/${file}`)).default;
  const isWanted = ({ name, onRequest }: Case) =>
    filters.length
      ? filters.some((filter) => `${file} ${name}`.toLowerCase().includes(filter.toLowerCase()))
      : !onRequest;
  cases.push(...suite.filter(isWanted));
}

const session = await startSession();
console.log(`Software rendering (SwiftShader), ${cpus().length} cores of ${cpus()[0]?.model}.`);
console.log(`Medians of ${values.runs} runs.\n\n${HEADER}`);
for (const { name, run, runsOnce } of cases) {
  try {
    const runs: Row[][] = [];
    while (runs.length < (runsOnce ? 1 : Number(values.runs))) runs.push(await run(session));
    for (const row of medianRows(runs)) console.log(formatRow(row));
  } catch (error) {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
}
await session.close();
