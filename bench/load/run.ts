import { cpus } from 'node:os';
import { formatRow, HEADER } from '../harness/report';
import { measureLoad } from './measure';

const RUNS = {
  '1000': () => measureLoad(1000),
  '10000': () => measureLoad(10_000),
  'redis-1000': () => measureLoad(1000, { withRedis: true }),
  'redis-10000': () => measureLoad(10_000, { withRedis: true }),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RUNS);
if (!names.every((name) => Object.hasOwn(RUNS, name))) {
  console.error(`Name any of these runs, or none for all: ${Object.keys(RUNS).join(', ')}`);
  process.exit(1);
}

console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, shared with the clients.`,
);
console.log(`\n${HEADER}`);
for (const name of names) {
  try {
    for (const row of await RUNS[name as keyof typeof RUNS]()) console.log(formatRow(row));
  } catch (fault) {
    const needsFiles = (fault as NodeJS.ErrnoException).code === 'EMFILE';
    console.error(`${name} failed:`, needsFiles ? 'too few open files; try `ulimit -n 20000`' : fault);
    process.exitCode = 1;
  }
}
