import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { MOCK_KEY, setParams } from '../../src/agent/testing/mock-model';
import { chatOn } from '../chat/fixtures';
import { expect, previewOn, test } from './fixtures';

/** The built command, as an operator runs it. */
async function serve(env) {
  const child = spawn(process.execPath, ['lib/cli.js'], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  await expect.poll(() => output).toContain('http://');
  return {
    url: /http:\/\/[\d.:]+/.exec(output)[0],
    output: () => output,
    kill: () => child.kill('SIGKILL') && once(child, 'exit'),
  };
}

test('a paid turn is billed, capped across a restart, and recorded', async ({ page, model }, {
  outputDir,
}) => {
  const env = {
    ...model.env.anthropic,
    PORT: '0',
    SHEEN_DATA_DIR: outputDir,
    SHEEN_USER_TURNS: '2',
    SHEEN_ANALYTICS: 'on',
  };
  const chat = chatOn(page);
  let server = await serve(env);
  try {
    await chat.open(`${server.url}/#/beam`);
    model.script(setParams({ duration: 3.2 }, 'Slower.'), { text: 'It makes no sound.' });
    await chat.send('calmer');
    await expect(previewOn(page)).toHaveAttribute('duration', '3.2');
    await expect(chat.log).toContainText(/\$0\.0\d.*1 turn/);
    await chat.send('add a chime for jo@example.com');
    await expect(chat.log).toContainText(/0 turns/);
    const records = () => readFileSync(`${outputDir}/analytics.jsonl`, 'utf8').trim().split('\n');
    await expect.poll(records).toHaveLength(2);
    expect(server.output()).not.toMatch(new RegExp(`chime|${MOCK_KEY}`));

    await server.kill();
    server = await serve(env);
    await chat.open(`${server.url}/#/beam`);
    await chat.send('faster');
    await expect(chat.log).toContainText(/resets/i);
    await chat.log.getByRole('button', { name: /tuner/ }).click();
    await expect(chat.log.getByRole('list', { name: 'Changes' })).toContainText('Duration');
    expect(model.requests).toHaveLength(2);
  } finally {
    await server.kill();
  }
  expect(execFileSync(process.execPath, ['lib/cli.js', 'unmet'], { env }).toString()).toMatch(
    /1 +beam +add a chime for \[email\]/,
  );
});
