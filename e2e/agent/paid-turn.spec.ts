import { MOCK_KEY, setParams } from '../../src/agent/testing/mock-model';
import { chatOn } from '../chat/fixtures';
import { expect, previewOn, test } from './fixtures';

test('a paid turn is billed, capped across a restart, and recorded', async ({ page, model, shell }) => {
  const env = {
    ...model.env.anthropic,
    SHEEN_DATA_DIR: shell.cwd,
    SHEEN_USER_TURNS: '2',
    SHEEN_ANALYTICS: 'on',
  };
  const chat = chatOn(page);
  const first = await shell.serve(env);
  await chat.open(`${first.url}#/beam`);
  model.script(setParams({ duration: 3.2 }, 'Slower.'), { text: 'It makes no sound.' });
  await chat.send('calmer');
  await expect(previewOn(page)).toHaveAttribute('duration', '3.2');
  await expect(chat.log).toContainText(/\$0\.0\d.*1 turn/);
  await chat.send('add a chime for jo@example.com');
  await expect(chat.log).toContainText(/0 turns/);
  await expect.poll(() => shell.read('analytics.jsonl').trim().split('\n')).toHaveLength(2);

  first.child.kill('SIGKILL');
  const { stdout, stderr } = await first.ended;
  expect(stdout + stderr).not.toMatch(new RegExp(`chime|${MOCK_KEY}`));

  const second = await shell.serve(env);
  await chat.open(`${second.url}#/beam`);
  await chat.send('faster');
  await expect(chat.log).toContainText(/resets/i);
  await chat.log.getByRole('button', { name: /tuner/ }).click();
  await expect(chat.log.getByRole('list', { name: 'Changes' })).toContainText('Duration');
  expect(model.requests).toHaveLength(2);

  const unmet = await shell.start(['unmet'], { env }).ended;
  expect(unmet.stdout).toMatch(/1 +beam +add a chime for \[email\]/);
});
