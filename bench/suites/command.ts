import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Case } from '../harness/types';

const COMMAND = resolve('lib/cli.js');

function timeToExit(args: string[], cwd: string): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env: {} });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return performance.now() - start;
}

async function timeToServe(cwd: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, [COMMAND, '--port', '0'], { cwd, env: {} });
  const closed = once(child, 'close');
  try {
    const [line] = await Promise.race([once(child.stdout, 'data'), closed]);
    const response = await fetch(/http\S+/.exec(String(line))![0]);
    if (!response.ok) throw new Error(`The page answered ${response.status}.`);
    await response.text();
    return performance.now() - start;
  } finally {
    child.kill();
    await closed;
  }
}

export default [
  {
    name: 'start of the command',
    // In an empty folder with no settings, so that the built-in tuner answers.
    async run() {
      const cwd = mkdtempSync(join(tmpdir(), 'sheen-bench-'));
      try {
        const floor = timeToExit(['--eval', ''], cwd);
        return Object.entries({
          '`sheen-studio --version`': timeToExit([COMMAND, '--version'], cwd),
          '`sheen-studio tune`, to the written look': timeToExit(
            [COMMAND, 'tune', 'beam', 'calmer, ocean', '--out', 'look.json'],
            cwd,
          ),
          '`sheen-studio`, to the first page served': await timeToServe(cwd),
        }).map(([label, ours]) => ({ label, unit: 'ms', ours, floor }));
      } finally {
        rmSync(cwd, { recursive: true });
      }
    },
  },
] satisfies Case[];
