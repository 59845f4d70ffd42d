import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { setParams, startMockModel } from '../agent/testing/mock-model';

// Each test installs every development dependency, from the registry or npm's cache.
vi.setConfig({ testTimeout: 600_000, hookTimeout: 300_000 });

const root = mkdtempSync(join(tmpdir(), 'sheen-install-'));
const repository = join(root, 'repository');

/** The user's own, for npm's registry, less whatever leads back to this checkout or to a real model. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_local_prefix|GIT_|NODE_ENV|VITEST|SHEEN_|ANTHROPIC_|OPENAI_|REDIS_|HOST$)/.test(
          name,
        ),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
};

const run = (cwd: string, command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd, env });

beforeAll(async () => {
  const { stdout } = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of stdout.split('\0').filter(existsSync)) {
    if (file !== 'node_modules') cpSync(file, join(repository, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...author, 'commit', '-m', 'Copy the working tree');
});

afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

/** In a process group of its own, since npm does not always pass a signal on. */
async function serve(cwd: string, [command, ...args]: string[], settings = {}) {
  const child = spawn(command, args, { cwd, env: { ...env, ...settings, PORT: '0' }, detached: true });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    await closed;
  });
  await expect.poll(() => output, { timeout: 60_000 }).toContain('Agent:');
  return { url: /running at (\S+)/.exec(output)[1], output };
}

async function expectWorkingInstall(name: string, source: string) {
  const project = join(root, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"private": true}');
  await run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  const installed = readdirSync(join(project, 'node_modules'));
  for (const bundled of ['vue', 'react', 'hono', 'zod', 'commander', 'vite', '@anthropic-ai']) {
    expect(installed).not.toContain(bundled);
  }
  await run(project, 'node', '--input-type=module', '--eval', "import 'sheen-studio/beam'");

  // A paid provider needs the ledger, and so the one dependency that is not bundled.
  const model = await startMockModel(setParams({ duration: 4 }));
  onTestFinished(model.close);
  // With --no, npx never looks for the name in the registry.
  const { url } = await serve(project, ['npx', '--no', 'sheen-studio'], model.env.anthropic);
  const page = await (await fetch(url)).text();
  for (const path of [/<script[^>]* src="([^"]+)"/.exec(page)[1], 'embed/beam.js']) {
    expect((await fetch(new URL(path, url))).headers.get('content-type')).toContain('javascript');
  }
  const tune = (...args: string[]) => run(project, 'npx', '--no', 'sheen-studio', 'tune', 'beam', ...args);
  expect((await tune('slower', '--url', url)).stdout).toContain('Duration 1.96 → 4 s');
  expect((await tune('ocean', '--format', 'page')).stdout).toContain('color-variant="ocean"');
}

test('a fresh clone packs a tarball that installs and runs, and is built only once', async () => {
  const clone = join(root, 'clone');
  await run(root, 'git', 'clone', repository, clone);
  const { stdout, stderr } = await run(clone, 'npm', 'pack', '--foreground-scripts');
  expect(stderr.match(/Building…/g)).toHaveLength(1);
  await expectWorkingInstall('from-tarball', join(clone, stdout.trim().split('\n').at(-1)));
  expect((await serve(clone, ['npm', 'start'])).output).not.toMatch(/Building…|Installing/);
});

test('it installs from a git URL, and runs', async () => {
  await expectWorkingInstall('from-git', `git+${pathToFileURL(repository)}`);
});
