import { readFileSync } from 'node:fs';
import { effects } from '../../src/effects/registry';
import { lookFileV1, lookV1 } from '../../src/snippets/testing/samples';
import { expect, test } from './fixtures';

test.beforeEach(async ({ studio }) => {
  await studio.open();
  await studio.button('Presets').click();
});

test('a preset is saved, renamed, deleted, brought back and exported', async ({ page, studio }) => {
  await studio.enter(studio.number('Strength'), '41');
  await page.keyboard.press('ControlOrMeta+s');
  await studio.enter(studio.textbox('Name'), 'Mine');
  await studio.choose('More for Mine', 'Rename');
  await studio.enter(studio.textbox('Name'), '<i>Ours</i>');
  await studio.choose('More for <i>Ours</i>', 'Delete');
  await expect(studio.button('<i>Ours</i>')).toBeHidden();
  await page.getByRole('region', { name: 'Notifications' }).getByRole('button', { name: 'Undo' }).click();

  await page.reload();
  await studio.button('Presets').click();
  await studio.button('Whisper').click();
  await studio.button('<i>Ours</i>').click();
  await studio.shows('strength', '41');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    studio.button('Download saved presets').click(),
  ]);
  const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(file).toMatchObject({ version: 1, name: '<i>Ours</i>', values: { strength: 41 } });
  expect(Object.keys(file.values)).toEqual(Object.keys(effects.beam.spec));
});

test('an untidy file imports with a list of what was skipped; a wrong one changes nothing', async ({
  page,
  studio,
}) => {
  await studio.upload('Import presets', 'package.json', '{"name": "app"}');
  await expect(studio.alert).toContainText('not a Sheen Studio look');
  await studio.upload('Import presets', 'huge.json', lookFileV1.padEnd(5_100_000));
  await expect(studio.alert.last()).toContainText('the limit is 5 MB');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  const untidy =
    '\ufeff' +
    lookFileV1.replace('"strength": 55', '"strength": "55", "sparkle": 1').replaceAll('\n', '\r\n');
  await studio.upload('Import presets', 'look.json', untidy);
  await expect(page.getByRole('dialog', { name: 'Imported 1 preset' })).toContainText('Skipped “sparkle”');
  await studio.button('Done').click();
  await studio.button(lookV1.name).click();
  await studio.shows('strength', '55');
  await expect(studio.preview()).toContainText('Search products');
});

test('each of several files is imported, even when dropped on the chat', async ({ page, studio }) => {
  await page.keyboard.press('a');
  const dataTransfer = await page.evaluateHandle((look) => {
    const transfer = new DataTransfer();
    for (const name of ['One', 'Two'])
      transfer.items.add(new File([JSON.stringify({ ...look, name })], `${name}.json`));
    return transfer;
  }, lookV1);
  await studio.textbox('Message').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('button', { name: /^(One|Two)$/ })).toHaveCount(2);
});

test('a core in a file is left out unless the user agrees', async ({ page, studio }) => {
  const core = `// from a file\n${effects.beam.stockCore}`;
  const file = JSON.stringify({ ...lookV1, values: { ...lookV1.values, core } });
  await studio.upload('Import presets', 'look.json', file);
  await studio.button('Use the stock core').click();
  await expect(page.getByRole('dialog')).toContainText('Skipped its custom core');
  await studio.button('Done').click();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('from a file');

  await studio.upload('Import presets', 'look.json', file);
  await studio.button('Run the custom core').click();
  await expect(studio.button(lookV1.name)).toHaveCount(2);
  await studio.button(lookV1.name).first().click();
  await studio.shows('core', core);
});

test('among 500 presets only those near the view exist, and each can be reached or found', async ({
  page,
  studio,
}) => {
  const looks = Array.from({ length: 500 }, (_, at) => ({ ...lookV1, name: `Café ${at}` }));
  await studio.upload('Import presets', 'many.json', JSON.stringify(looks));
  const tiles = page.getByRole('region', { name: 'Presets' }).getByRole('listitem');
  await expect(studio.button('Café 0')).toBeVisible();
  expect(await tiles.count()).toBeLessThan(50);

  await tiles.first().evaluate((tile) => tile.closest('ul')!.parentElement!.scrollTo(0, 1e6));
  await expect(studio.button(effects.beam.guide.presets.at(-1)!.name)).toBeInViewport();

  await page.getByRole('searchbox', { name: 'Find a preset' }).fill(' cafe 250');
  await expect(tiles).toHaveCount(1);
  await expect(studio.button('Café 250')).toBeInViewport();
});
