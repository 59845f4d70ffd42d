import { test as base, expect } from '@playwright/test';
import { serveStaticSite } from './static-site';

export const test = base.extend<
  { showEmbeds: (ids: string[], html: string) => Promise<void> },
  { site: string }
>({
  /** The address of the production build. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
    async ({}, use) => {
      const site = await serveStaticSite();
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site),

  /** Any uncaught error fails the test. */
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a plain page with this body and these built embeds. */
  showEmbeds: async ({ page }, use) => {
    await use(async (ids, html) => {
      await page.goto('blank.html');
      await page.evaluate((body) => (document.body.innerHTML = body), html);
      for (const id of ids) await page.evaluate(`import('./embed/${id}.js').then(() => {})`);
    });
  },
});

export { expect };
