import { MOCK_KEY, setParams } from '../../src/agent/testing/mock-model';
import { chatOn } from '../chat/fixtures';
import { expect, previewOn, stockOf, test } from './fixtures';

async function choose(page, provider, fields = {}) {
  await page.getByRole('button', { name: 'Choose a model' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: provider }).check();
  for (const [label, text] of Object.entries(fields))
    await dialog.getByLabel(label, { exact: true }).fill(text);
  return { dialog, save: () => dialog.getByRole('button', { name: 'Save' }).click() };
}

const stored = (page, area) => page.evaluate((name) => JSON.stringify(globalThis[name]), area);

test('Claude answers on a static site, with a key that stays in the tab', async ({ page, model, site }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request));
  const chat = chatOn(page);
  await chat.open();
  await (await choose(page, 'Claude', { 'API key': ` ${MOCK_KEY} `, Address: model.url })).save();
  expect(requests.filter((request) => /anthropic|openai/.test(request.url()))).toEqual([]);

  model.script(setParams({ duration: 3.2 }, 'A **slower** pass.'));
  await chat.send('calmer');
  await expect(chat.reply).toHaveText('A slower pass.');
  await expect(previewOn(page)).toHaveAttribute('duration', '3.2');
  await expect(chat.log).toContainText(/\$0\.0\d/);

  const withKey = requests.filter((request) =>
    JSON.stringify([request.url(), request.headers(), request.postData()]).includes(MOCK_KEY),
  );
  expect(withKey.map((request) => request.url())).toEqual([`${model.url}/v1/messages`]);
  expect(requests.filter((request) => !request.url().startsWith(site))).toEqual(withKey);
  expect(await stored(page, 'localStorage')).not.toContain(MOCK_KEY);

  // A failed core goes back by itself, twice at most, and the last good one stays.
  const broken = (name) => setParams({ core: `float bad() { return ${name}; }\n${stockOf('beam')}` });
  const good = `// A cube\n${stockOf('beam')}`;
  await page.reload();
  await chat.showTab('Agent');
  model.script(broken('first'), setParams({ core: good }, 'Now it compiles.'));
  await chat.send('make it a cube');
  await expect(chat.reply).toHaveText('Now it compiles.');
  await expect(previewOn(page)).toHaveAttribute('core', good);
  expect(model.requests[2].body.messages.at(-1).content[0].text).toMatch(
    /return first.*<core_error>\nLine 1: 'first'/s,
  );

  model.script(
    broken('second'),
    broken('third'),
    { ...broken('fourth'), text: 'Last try.' },
    { text: 'Yes.' },
  );
  await chat.send('make it a torus');
  await expect(chat.log).toContainText('Last try.');
  await expect(chat.button('Send')).toBeVisible();
  await chat.send('still there?');
  await expect(chat.reply).toHaveText('Yes.');
  expect(model.requests).toHaveLength(7);
  expect(model.requests[6].body.messages.at(-1).content[0].text).toContain('still there?');
  await expect(previewOn(page)).toHaveAttribute('core', good);
});

test('a compatible endpoint needs a price, and its key is remembered only when asked', async ({
  page,
  model,
}) => {
  const chat = chatOn(page);
  await chat.open();
  const fields = { 'API key': MOCK_KEY, Model: 'mock', Address: `${model.url}/v1` };
  const { dialog, save } = await choose(page, 'OpenAI-compatible', fields);
  await save();
  await expect(dialog.getByRole('alert')).toContainText('The price of mock is not known');
  await dialog.getByLabel('Price').fill('3, 15');
  await dialog.getByRole('switch', { name: 'Remember on this device' }).click();
  await save();

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await chat.showTab('Agent');
  model.script(setParams({ strength: 40 }, 'Fainter.'));
  await chat.send('fainter');
  await expect(chat.reply).toHaveText('Fainter.');
  await expect(previewOn(page)).toHaveAttribute('strength', '40');

  await (await choose(page, 'Built-in')).save();
  for (const area of ['localStorage', 'sessionStorage'])
    expect(await stored(page, area)).not.toContain(MOCK_KEY);
});
