import { cp, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { effectIds } from '../../src/effects/registry';
import { chatOn } from '../chat/fixtures';
import { expect, test } from '../support/fixtures';
import { serveStaticSite } from '../support/static-site';

test.use({ reducedMotion: 'reduce' });

test('the Studio breaks no rule of its policy, and asks no third party for anything', async ({
  page,
  site,
}) => {
  const [violations, requests] = [[], []];
  await page.exposeFunction('report', (violation) => violations.push(violation));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      window.report(`${event.effectiveDirective} ${event.blockedURI} ${event.sourceFile}`),
    ),
  );
  page.on('request', (request) => requests.push(request.url()));
  const { button, log, send, showTab } = chatOn(page);
  async function visitDialog(opener: string) {
    await button(opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  for (const id of effectIds.toReversed()) {
    await page.goto(`./#/${id}`);
    await expect(page.locator(`[data-stage=main] sheen-${id}`).first()).toBeAttached();
  }
  for (const tray of ['presets', 'component']) {
    await page.locator(`#open-${tray}`).click();
    await expect(page.locator(`.tray-area.${tray} > *`)).toBeVisible();
  }
  await page.getByRole('button', { name: /^Zoom/ }).click();
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');
  await visitDialog('Share');
  await visitDialog('Export');
  await button('Edit code').click();
  await expect(page.locator('.cm-content')).toBeVisible();
  await showTab('Agent');
  await visitDialog('Choose a model');
  await send('calmer');
  await expect(log.getByRole('list', { name: 'Changes' })).toBeVisible();

  expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(site))).toEqual([]);
  // One violation of our own shows that the policy is in force, and that the others would have been heard.
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: '0' })),
  );
  await expect.poll(() => violations).toEqual([expect.stringMatching(/^script-src-elem inline/)]);
});

test('the site and the package carry the licences of the code and fonts in them', async () => {
  const notices = (folder: string) => readFile(join(folder, 'THIRD-PARTY-LICENSES.md'), 'utf8');
  const site = await notices('dist');
  for (const name of ['@vue/runtime-core', 'mediabunny']) expect(site).toContain(`## ${name} - `);
  for (const font of ['inter', 'jetbrains-mono']) {
    const licence = await readFile(`node_modules/@fontsource-variable/${font}/LICENSE`, 'utf8');
    expect(site).toContain(licence.trim());
  }
  expect(await notices('lib')).toContain('## hono - ');
});

test('an open tab moves to a new deploy with its work', async ({ page }, { outputDir: root }) => {
  await cp('dist', root, { recursive: true });
  const site = await serveStaticSite(root);
  const { button, attribute } = chatOn(page);
  await page.goto(`${site.url}#/beam`);
  const duration = page.getByRole('spinbutton', { name: 'Duration' });
  await duration.fill('4');
  await duration.press('Enter');
  // A thumbnail that was still to load would move the tab before the click does.
  await expect(page.locator('nav .thumbnail:has(canvas)')).toHaveCount(7);
  await page.waitForLoadState('networkidle');

  await rename(join(root, 'assets'), join(root, 'new'));
  const index = join(root, 'index.html');
  await writeFile(index, (await readFile(index, 'utf8')).replaceAll('./assets/', './new/'));
  await button('Share').click();
  await expect(page.locator('script[src^="./new/"]')).toBeAttached();
  await expect.poll(() => attribute('duration')).toBe('4');
  await button('Share').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  site.close();
});
