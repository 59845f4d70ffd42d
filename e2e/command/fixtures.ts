import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base } from '@playwright/test';
import { startMockModel } from '../../src/agent/testing/mock-model';

export const COMMAND = resolve('lib/cli.js');

/** An empty folder to run the built command in, with none of this machine's settings or keys. */
function createShell() {
  const cwd = mkdtempSync(join(tmpdir(), 'sheen-command-'));
  const children = [];
  function start(args: string[], { env = {}, input = '' } = {}) {
    const child = spawn(process.execPath, [COMMAND, ...args], { cwd, env });
    const run = { child, stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (run[name] += text));
    child.stdin.end(input);
    children.push(child);
    return Object.assign(run, { ended: once(child, 'close').then(([code]) => ({ ...run, code })) });
  }
  return {
    cwd,
    start,
    tune: (args: string[], options?) => start(['tune', ...args], options).ended,
    files: () => readdirSync(cwd),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    write: (name: string, content: unknown) =>
      writeFileSync(join(cwd, name), typeof content === 'string' ? content : JSON.stringify(content)),
    close() {
      for (const child of children) child.kill('SIGKILL');
      rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

const fixture =
  (open) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  async ({}, use) => {
    const opened = await open();
    await use(opened);
    opened.close();
  };

export const test = base.extend<{
  shell: ReturnType<typeof createShell>;
  model: Awaited<ReturnType<typeof startMockModel>>;
}>({ shell: fixture(createShell), model: fixture(startMockModel) });

/** A model's answer that sets the duration, starts its reply, and then never goes on. */
export const STALLED = {
  calls: [['{"patch": {"duration": 4}, "reply": "Slowed it ', new Promise(() => {})]],
};

export { expect } from '@playwright/test';
