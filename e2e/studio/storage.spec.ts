import { lookV1 } from '../../src/snippets/testing/samples';
import { expect, plainPng, studioOn, test } from './fixtures';

test('two tabs follow each other, and both keep their presets', async ({ page, context, studio }) => {
  const otherPage = await context.newPage();
  const other = studioOn(otherPage);
  await Promise.all([studio.open(), other.open()]);
  await studio.enter(studio.number('Strength'), '21');
  await other.shows('strength', '21');
  await other.enter(other.number('Duration'), '5');
  for (const [tab, name] of [
    [studio, 'First'],
    [other, 'Second'],
  ]) {
    await tab.choose('More', 'Save as a preset');
    await tab.enter(tab.textbox('Name'), name);
  }
  await studio.shows('duration', '5');
  await page.reload();
  await studio.shows('strength', '21');
  await studio.shows('duration', '5');
  await studio.button('Presets').click();
  await expect(page.getByRole('button', { name: /^(First|Second)$/ })).toHaveCount(2);
});

test('with storage blocked it runs, and says what it could not save', async ({ page, studio }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get });
  });
  await studio.open();
  await studio.enter(studio.number('Strength'), '21');
  await studio.shows('strength', '21');
  await expect(studio.alert).toContainText(
    'Could not save your Border Beam look: this browser’s storage is blocked',
  );
  await studio.button('Component').click();
  await studio.upload('Choose screenshot', 'app.png', plainPng(60, 30), 'image/png');
  await expect(studio.alert.last()).toContainText('Could not save your picture');
  await expect(page.locator('[data-stage=main] > img')).toBeVisible();
});

test('version 1 data opens beside damaged and newer data, which is kept', async ({ page, studio }) => {
  const stored = {
    'sheen-studio.look.beam': JSON.stringify({ ...lookV1, locked: ['colors'] }),
    'sheen-studio.preset.1.a': JSON.stringify(lookV1),
    'sheen-studio.preset.2.b': JSON.stringify({ ...lookV1, version: 2 }),
    'sheen-studio.look.orb': '{"form',
    'sheen-studio.brand': '{"version":1,"colors":["#112233"]}',
    'sheen-studio.stage': '{"version":1,"theme":"light","backdrop":"#ffeedd","offset":[0,0]}',
  };
  await page.goto('blank.html');
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await studio.open();
  await studio.shows('strength', '55');
  await studio.shows('theme', 'light');
  await expect(studio.button('Lock Colours')).toHaveAttribute('aria-pressed', 'true');
  await expect(studio.button('Use brand')).toBeVisible();
  await studio.button('Presets').click();
  await expect(studio.button(lookV1.name)).toHaveCount(1);
  await expect(studio.alert).toContainText([/Orbs look.*damaged/, /newer/]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);
});
