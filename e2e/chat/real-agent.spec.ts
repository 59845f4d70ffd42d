import { startServer } from '../../src/server/node/server';
import { chatOn, expect, test } from './fixtures';

async function expectTunerToAnswer(page, address) {
  const chat = chatOn(page);
  await chat.open(address);
  await expect(page.getByText('Built-in tuner', { exact: true })).toBeVisible();
  const before = Number(await chat.attribute('duration'));
  await chat.button('Calmer').click();
  await expect(chat.log.getByRole('list', { name: 'Changes' })).toContainText(/Duration [\d.]+ → [\d.]+ s/);
  await expect(chat.button('Copy reply')).toBeVisible();
  expect(Number(await chat.attribute('duration'))).toBeGreaterThan(before);
}

test('the real server answers an example request', async ({ page }, { outputDir }) => {
  const server = await startServer({ PORT: '0', SHEEN_DATA_DIR: outputDir }, { site: 'dist', log() {} });
  try {
    const posted = page.waitForResponse(`${server.url}/studio/chat`);
    await expectTunerToAnswer(page, `${server.url}/#/beam`);
    expect((await posted).headers()['content-type']).toContain('text/event-stream');
  } finally {
    await server.close();
  }
});

test('a static site answers in the page', async ({ page, site }) => {
  const requests = [];
  page.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await expectTunerToAnswer(page, './#/beam');
  expect(requests.filter((request) => !request.startsWith(`GET ${site}`))).toEqual([]);
});
