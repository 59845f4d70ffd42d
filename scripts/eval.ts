import { Command, InvalidArgumentError } from 'commander';
import { quantile } from '../bench/harness/report';
import { loadRequests, scoreRequest, type Score } from '../src/agent/providers/tuner/testing/request-set';
import { chooseProvider, SettingError } from '../src/agent/settings';
import { loadEnv } from '../src/server/node/env';

/** So that a forgotten key cannot run up a bill: the ledger's caps do not apply here. */
const PAID_LIMIT = 30;

function count(text: string): number {
  if (text === 'all') return Infinity;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, or "all".');
}

const program = new Command('npm run eval --')
  .description('Scores the configured provider on the request set.')
  .option('--set <name>', 'only the files whose name contains this', '')
  .option('--effect <id>', 'only this effect')
  .option(
    '--limit <count>',
    `how many requests, evenly spread (default: all, or ${PAID_LIMIT} if paid)`,
    count,
  )
  .parse();
const options = program.opts<{ set: string; effect?: string; limit?: number }>();

const provider = await chooseProvider(loadEnv()).catch((fault) => {
  if (fault instanceof SettingError) program.error(fault.message);
  throw fault;
});
const all = loadRequests(options.set).filter(({ library }) => library === (options.effect ?? library));
if (!all.length) program.error('No request matches.');
const limit = Math.min(all.length, options.limit ?? (provider.price ? PAID_LIMIT : Infinity));
console.log(`${provider.name}: ${limit} of ${all.length} model-labelled requests`);

const scores: Score[] = [];
for (let index = 0; index < limit; index++) {
  const score = await scoreRequest(all[Math.floor((index * all.length) / limit)]!, provider);
  scores.push(score);
  const { request, passed, error, patch } = score;
  if (!passed) console.log(`miss  ${request.library}: ${request.text} → ${error ?? JSON.stringify(patch)}`);
  if (scores.length === 3 && scores.every((each) => each.error))
    program.error('The provider is not answering.');
}

function summarise(group: Score[]) {
  const times = group.map(({ ms }) => ms);
  const percentile = (share: number) => Number(quantile(times, share).toFixed(1));
  const passed = group.filter((score) => score.passed).length;
  return {
    requests: group.length,
    'accuracy %': Number(((100 * passed) / group.length).toFixed(1)),
    'median ms': percentile(0.5),
    'p95 ms': percentile(0.95),
    'cost $': Number(group.reduce((sum, { costUsd }) => sum + costUsd, 0).toFixed(4)),
  };
}

const ids = [...new Set(scores.map(({ request }) => request.library))];
const rows = ids.map((id) => [id, summarise(scores.filter(({ request }) => request.library === id))]);
console.table({ ...Object.fromEntries(rows), all: summarise(scores) });
