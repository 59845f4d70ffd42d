import { chromium } from '@playwright/test';
import { serveStaticSite } from '../e2e/support/static-site';
import { launchOptions } from './browser';
import { drawGallery } from './pictures/gallery';
import { drawStudio } from './pictures/studio';

const site = await serveStaticSite();
const browser = await chromium.launch(launchOptions());
for (const [name, draw, deviceScaleFactor] of [
  ['gallery', drawGallery, 1.5],
  ['studio', drawStudio, 2],
] as const) {
  const page = await browser.newPage({ baseURL: site.url, colorScheme: 'dark', deviceScaleFactor });
  await draw(page);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/pictures/${name}.png`, timeout: 120_000 });
  await page.close();
}
await browser.close();
site.close();
