import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { expect, test as base } from '../support/fixtures';

export function studioOn(page: Page) {
  const named = (role) => (name: string) => page.getByRole(role, { name, exact: true });
  const [button, number, textbox, slider, radio] = ['button', 'spinbutton', 'textbox', 'slider', 'radio'].map(
    named,
  );
  const preview = (id = 'beam') => page.locator(`[data-stage=main] sheen-${id}`).first();

  return {
    button,
    number,
    textbox,
    slider,
    radio,
    preview,
    alert: page.getByRole('alert'),
    open: (id = 'beam') => page.goto(`./#/${id}`),
    /** Checks the value that the stage's Beam has been given. */
    shows: (attribute: string, value: string | RegExp) => expect(preview()).toHaveAttribute(attribute, value),
    async enter(field, text: string) {
      await field.fill(text);
      await field.press('Enter');
    },
    async choose(menu: string | RegExp, item: string) {
      await page.getByRole('button', { name: menu }).click();
      await page.getByRole('menu').getByText(item, { exact: true }).click();
    },
    async upload(opener: string, name: string, contents: string | Buffer, mimeType = 'application/json') {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(opener).click()]);
      await chooser.setFiles({ name, mimeType, buffer: Buffer.from(contents) });
    },
    /** Presses at a share of the target's width, and moves on by `across` px. The button stays down. */
    async grab(target, at: number, across: number) {
      const { x, y, width, height } = await target.boundingBox();
      await page.mouse.move(x + width * at, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width * at + across, y + height / 2, { steps: 4 });
    },
  };
}

export function plainPng(width: number, height: number): Buffer {
  const png = new PNG({ width, height });
  png.data.fill(200);
  return PNG.sync.write(png);
}

export const test = base.extend<{ studio: ReturnType<typeof studioOn> }>({
  reducedMotion: 'reduce',
  studio: ({ page }, use) => use(studioOn(page)),
});

export { expect };
