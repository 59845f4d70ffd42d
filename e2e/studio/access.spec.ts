import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './fixtures';

async function violations(page) {
  const { violations: found } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

for (const colorScheme of ['dark', 'light']) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page, studio }) => {
    await page.emulateMedia({ colorScheme });
    await studio.open();
    await studio.radio('Custom').check();
    await studio.button('Component').click();
    await studio.button('Pick Colour 1').click();
    await expect(studio.slider('Hue')).toBeVisible();
    expect(await violations(page)).toEqual([]);

    await studio.button('Presets').click();
    await studio.choose('Compare', 'Pin this look as A');
    await studio.button('Whisper').click();
    await studio.button('More').click();
    await expect(page.getByRole('menu')).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}

test('popovers, menus, trays and dialogs take the focus and give it back', async ({ page, studio }) => {
  const { keyboard } = page;
  await studio.open();
  await studio.button('Component').press('Enter');
  await studio.button('Pick Fill').press('Enter');
  await expect(studio.slider('Saturation and brightness')).toBeFocused();
  await keyboard.press('Escape');
  await expect(studio.button('Pick Fill')).toBeFocused();
  await keyboard.press('Escape');
  await expect(studio.button('Component')).toBeFocused();

  await studio.button('Compare').press('Enter');
  await expect(page.getByRole('menu')).toBeFocused();
  await keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitemradio', { name: 'Off' })).toBeFocused();
  await keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitemradio', { name: 'Pin this look as A' })).toBeFocused();
  await keyboard.press('Enter');
  await expect(studio.button('Stop comparing')).toBeVisible();
  await expect(studio.button('Compare')).toBeFocused();

  await studio.button('Share').focus();
  await expect(page.locator('.tooltip')).toHaveText(/A link to this exact look\s*S/);
  await keyboard.press('s');
  await expect(studio.button('Copy link')).toBeFocused();
  await keyboard.press('Escape');
  await expect(studio.button('Share')).toBeFocused();

  await page.getByRole('tab', { name: 'Manual controls' }).press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Agent', selected: true })).toBeFocused();
  await studio.textbox('Message').pressSequentially('t 2');
  await expect(studio.textbox('Message')).toHaveValue('t 2');
  // As autofill does. An uncaught error fails the test.
  await studio
    .textbox('Message')
    .evaluate((box) => box.dispatchEvent(new Event('keydown', { bubbles: true })));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test('the last control and the presets work by touch, with the preview in view', async ({
    page,
    studio,
  }) => {
    await studio.open();
    await studio.slider('Bloom').tap({ position: { x: 4, y: 12 } });
    await studio.shows('bloom-opacity', '0');
    await expect(studio.preview()).toBeInViewport({ ratio: 0.99 });
    await studio.button('Presets').tap();
    await studio.button('Aurora').tap();
    await studio.shows('size', 'pulse-outside');
    await expect(studio.preview()).toBeInViewport({ ratio: 0.99 });
    await expect(studio.button('Export')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
