import { expect, plainPng, test } from './fixtures';

test('A stays beside B on one clock with the differences listed; or dark beside light', async ({
  page,
  studio,
}) => {
  await studio.open();
  await studio.button('Play').click();
  await studio.choose('Compare', 'Pin this look as A');
  await studio.enter(studio.number('Duration'), '3');
  const both = page.locator('[data-stage] sheen-beam');
  const each = (name: string) =>
    both.evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);
  await expect.poll(() => each('duration')).toEqual(['1.96', '3']);
  await expect(page.getByRole('list', { name: 'Differences' })).toHaveText('Duration 1.96 → 3 s');
  await expect
    .poll(() => both.evaluateAll(([a, b]) => a.currentTime > 0 && a.currentTime === b.currentTime))
    .toBe(true);
  await studio.button('Swap').click();
  await expect.poll(() => each('duration')).toEqual(['3', '1.96']);
  await page.reload();
  await expect.poll(() => each('duration')).toEqual(['3', '1.96']);
  await studio.choose('Compare', 'Dark beside light');
  await expect.poll(() => each('theme')).toEqual(['dark', 'light']);
  await page.getByRole('tab', { name: 'Agent' }).press('Shift+C');
  await expect.poll(() => each('duration')).toEqual(['3', '1.96']);
});

test('the host takes a size, corners, text and fill, on a backdrop, at any zoom', async ({
  page,
  studio,
}) => {
  await studio.open();
  await studio.button('Component').click();
  const card = studio.preview().locator('.card');
  await studio.enter(studio.number('Width'), '400px');
  await studio.grab(page.locator('[data-handle="1 0"]'), 0.5, 40);
  await page.mouse.up();
  await expect(card).toHaveCSS('width', '480px');
  await studio.button('Undo').click();
  await expect(card).toHaveCSS('width', '400px');

  await studio.enter(studio.number('Corners'), '28');
  await expect(studio.number('Corner radius')).toHaveValue('28');
  await studio.button('Set each corner').click();
  await studio.enter(studio.number('Top right corner'), '4');
  await studio.textbox('Text').fill('<b>Search</b>');
  await studio.enter(studio.textbox('Fill'), 'navy');
  await studio.enter(studio.textbox('Backdrop'), '#123');
  await studio.upload('Choose screenshot', 'app.png', plainPng(600, 300), 'image/png');
  const screenshot = page.locator('[data-stage=main] > img');
  await expect(screenshot).toHaveCSS('width', '600px');
  await studio.grab(screenshot, 0.05, 30);
  await page.mouse.up();
  const { x } = await screenshot.boundingBox();

  await page.reload();
  await expect(card).toHaveCSS('border-radius', '28px 4px 28px 28px');
  await expect(card).toHaveCSS('background-color', 'rgb(0, 0, 128)');
  await expect(card).toContainText('<b>Search</b>');
  await expect(page.locator('[data-stage=main]')).toHaveCSS('background-color', 'rgb(17, 34, 51)');
  await expect.poll(async () => (await screenshot.boundingBox()).x).toBe(x);
  await studio.choose(/^Zoom/, '200%');
  await studio.shows('pixel-ratio', '2');
  expect((await card.boundingBox()).width).toBe(800);
});
