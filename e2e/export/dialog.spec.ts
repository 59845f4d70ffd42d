import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { plainPng } from '../studio/fixtures';
import { expect, test } from './fixtures';

test('an export made while paused plays, in the theme chosen', async ({ page, studio, exporter }) => {
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' });
  await exporter.visit('orb', { size: 200 });
  await studio.button('Pause').click();
  await exporter.open(1);
  expect(await exporter.copy('Copy code')).toContain('<sheen-orb size="200" theme="light"></sheen-orb>');
  expect(await exporter.copy('Copy prompt')).toContain('<sheen-orb size="200" theme="light"></sheen-orb>');
  await exporter.choose('Follow the page');
  await expect(exporter.dialog.getByRole('region')).toContainText('<sheen-orb size="200"></sheen-orb>');

  await exporter.choose('Dark');
  await page.goto(pathToFileURL((await exporter.download('HTML file')).path).href);
  await expect(page.locator('sheen-orb')).toHaveAttribute('theme', 'dark');
  await expect.poll(() => page.locator('sheen-orb').evaluate((orb) => orb.currentTime)).toBeGreaterThan(0.1);
});

test('the HTML file holds the user’s picture', async ({ page, studio, exporter }) => {
  await exporter.visit('image');
  await studio.upload('Choose photo', 'mine.png', plainPng(37, 21), 'image/png');
  await expect(studio.button('Replace photo')).toBeVisible();
  await exporter.open();
  await page.goto(pathToFileURL((await exporter.download('HTML file')).path).href);
  await expect(page.locator('sheen-image img')).toHaveJSProperty('naturalWidth', 37);
});

test('the module is the built one, at its real size; a failed load says so', async ({ page, exporter }) => {
  const built = readFileSync('dist/embed/beam.js');
  await exporter.visit('beam');
  await exporter.open();
  const size = exporter.dialog.getByText('gzipped');
  await expect(size).toContainText(`${(built.length / 1000).toFixed(1)} kB whole`);
  expect(parseFloat(/[\d.]+/.exec(await size.textContent())[0])).toBeCloseTo(
    gzipSync(built).length / 1000,
    0,
  );
  expect((await exporter.download('sheen-beam.js')).bytes.equals(built)).toBe(true);

  await page.route('**/embed/beam.js', (route) => route.abort());
  await exporter.button('HTML file').click();
  await expect(exporter.dialog.getByRole('alert')).toContainText('Could not load embed/beam.js');
});

for (const [colorScheme, width] of [
  ['dark', 1280],
  ['light', 390],
]) {
  test(`the dialog fits ${width} px, and axe finds nothing in the ${colorScheme} theme`, async ({
    page,
    exporter,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await exporter.visit('beam');
    await exporter.open();
    for (const [choices, action] of [
      [['Vue'], 'Copy code'],
      [['Video'], 'Download'],
    ]) {
      await exporter.choose(...choices);
      await expect(exporter.button(action)).toBeEnabled();
      await expect(exporter.button(action)).toBeInViewport({ ratio: 1 });
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .include('[role=dialog]')
        .analyze();
      expect(violations).toEqual([]);
      expect(
        await page.locator('.ui-dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth),
      ).toBe(0);
    }
  });
}
