import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { setParams, startMockModel } from '../../src/agent/testing/mock-model';
import { startProgram } from '../../src/server/testing/programs';
import { chatOn } from '../chat/fixtures';
import { expect, test } from '../support/fixtures';

const COMMAND = resolve('lib/cli.js');

test.use({ reducedMotion: 'reduce' });

test('the built command serves a paid model to a user with its token', async ({ page }, {
  outputDir: cwd,
}) => {
  const model = await startMockModel(setParams({ duration: 5 }, 'Slower now.'));
  const settings = { PORT: 0, SHEEN_JWT_SECRET: 's'.repeat(32), ...model.env.anthropic };
  const lines = Object.entries(settings).map(([name, value]) => `${name}="${value}"\r\n`);
  await mkdir(cwd, { recursive: true });
  // As Notepad saves it.
  await writeFile(join(cwd, '.env'), '\uFEFF' + lines.join(''));
  const run = (...args: string[]) =>
    promisify(execFile)(process.execPath, [COMMAND, ...args], { cwd, env: {} });
  const server = await startProgram(process.execPath, [COMMAND], /running at (\S+)\n/, { cwd });

  try {
    const chat = chatOn(page);
    await chat.open(`${server.match[1]}#/beam`);
    await chat.send('slower');
    await page.getByLabel('Sign-in token').fill((await run('token', 'Ada')).stdout);
    await chat.button('Sign in').click();
    await expect(chat.reply).toHaveText('Slower now.');
    expect(await chat.attribute('duration')).toBe('5');

    await expect(run('token', 'Ada', '--days', 'soon')).rejects.toThrow('--days must be');
    await expect(run('--port', new URL(server.match[1]).port)).rejects.toThrow('in use');
    expect(await server.end('SIGTERM')).toBe(0);
  } finally {
    await server.end();
    model.close();
  }
});
