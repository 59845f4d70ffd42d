import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { test as base } from '../support/fixtures';

const LINKED = ['vue', '@vue', 'react', 'react-dom', '@types'];

/** A user's project outside the checkout, with the built package linked into it. */
function createProject() {
  const root = mkdtempSync(join(tmpdir(), 'sheen-project-'));
  const link = (target: string, name: string) =>
    symlinkSync(resolve(target), join(root, 'node_modules', name), 'junction');
  mkdirSync(join(root, 'node_modules'));
  link('.', 'sheen-studio');
  for (const name of LINKED) link(`node_modules/${name}`, name);

  function write(name: string, text: string): string {
    writeFileSync(join(root, name), text);
    return join(root, name);
  }
  write('package.json', '{"type": "module"}');

  /** A development build, in which Vue and React report a hydration mismatch. */
  async function bundle(source: string, external: string[] = []): Promise<string> {
    const { output } = await build({
      root,
      configFile: false,
      logLevel: 'error',
      plugins: [vue()],
      define: { 'process.env.NODE_ENV': '"development"' },
      build: {
        write: false,
        minify: false,
        modulePreload: false,
        rolldownOptions: { input: write('main.js', source), external },
      },
    });
    return output[0].code;
  }

  /** With none of this machine's settings, some of which make Node print warnings. */
  const node = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: root, env: {}, encoding: 'utf8' });
  return { root, write, bundle, node };
}

export const test = base.extend<{ project: ReturnType<typeof createProject> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  project: async ({}, use) => {
    const project = createProject();
    await use(project);
    rmSync(project.root, { recursive: true });
  },
});

export { expect } from '@playwright/test';
