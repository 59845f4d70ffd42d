import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { createLook } from '../../src/params/look';
import { expect, studioOn, test as base } from '../studio/fixtures';

function exporterOn(page: Page) {
  const studio = studioOn(page);
  const dialog = page.getByRole('dialog');
  const radio = (name: string) => dialog.getByRole('radio', { name, exact: true });
  const button = (name: string) => dialog.getByRole('button', { name });

  async function choose(...names: string[]) {
    for (const name of names) await radio(name).check();
  }

  async function download(name: string) {
    const [file] = await Promise.all([
      page.waitForEvent('download', { timeout: 80_000 }),
      button(name).click(),
    ]);
    const path = test.info().outputPath(file.suggestedFilename());
    await file.saveAs(path);
    return { path, name: file.suggestedFilename(), bytes: readFileSync(path) };
  }

  /** Saves a look for the Studio to open on. A host with a size of its own is shown at life size. */
  function store(id, values, host = {}) {
    const saved = [`sheen-studio.look.${id}`, JSON.stringify(createLook(id, values, { host }))];
    return page.addInitScript(([key, look]) => localStorage.setItem(key, look), saved);
  }

  return {
    dialog,
    radio,
    button,
    choose,
    download,
    png: async () => PNG.sync.read((await download('Download PNG')).bytes),
    store,
    async visit(id, values?, host?) {
      if (values) await store(id, values, host);
      await studio.open(id);
      await expect(studio.preview(id).locator('canvas:not([width="0"])')).toBeAttached();
    },
    /** Holds the stage at a moment, and opens the dialog with these choices. */
    async open(time?: number, ...names: string[]) {
      if (await dialog.count()) await button('Close').click();
      if (time !== undefined) await studio.slider('Time').fill(String(time));
      await studio.button('Export').click();
      await choose(...names);
    },
    async copy(name: string) {
      await button(name).click();
      await expect(button(name)).toContainText('Copied');
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}

export const test = base.extend<{ exporter: ReturnType<typeof exporterOn> }>({
  permissions: ['clipboard-read', 'clipboard-write'],
  exporter: ({ page }, use) => use(exporterOn(page)),
});

export { expect };
