import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test as base } from '@playwright/test';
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
    /** Starts a server on a free port, with its data in this folder. */
    async serve(env = {}) {
      const server = start(['--port', '0'], { env: { SHEEN_DATA_DIR: cwd, ...env } });
      await expect.poll(() => server.stdout).toContain('Agent:');
      return Object.assign(server, { url: /http\S+/.exec(server.stdout)[0] });
    },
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

/* eslint-disable no-empty-pattern -- Playwright reads the pattern to find a fixture's needs. */
export const test = base.extend<{
  shell: ReturnType<typeof createShell>;
  model: Awaited<ReturnType<typeof startMockModel>>;
}>({
  shell: async ({}, use) => {
    const shell = createShell();
    await use(shell);
    shell.close();
  },
  model: async ({}, use) => {
    const model = await startMockModel();
    await use(model);
    model.close();
    expect(model.violations).toEqual([]);
  },
});

/** A model's answer that sets the duration, starts its reply, and then never goes on. */
export const STALLED = {
  calls: [['{"patch": {"duration": 4}, "reply": "Slowed it ', new Promise(() => {})]],
};

export { expect };
