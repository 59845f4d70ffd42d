import { effects } from '../../src/effects/registry';
import { decodeLook, linkTo } from '../../src/snippets/link';
import { linkV1, lookV1 } from '../../src/snippets/testing/samples';
import { expect, test } from './fixtures';

const sample = `./${new URL(linkV1).hash}`;

test('a link shows the exact look, and the receiver’s own stays until they replace it', async ({
  page,
  studio,
}) => {
  await studio.open();
  await studio.enter(studio.number('Strength'), '21');
  await page.goto(sample);
  await studio.shows('colors', '#ff5a1f #0052ff');
  await studio.shows('theme', 'light');
  await expect(studio.preview().locator('.card')).toHaveCSS('width', '480px');
  await studio.enter(studio.number('Duration'), '5');
  await page.reload();
  await studio.shows('duration', '5');

  await studio.button('Back to mine').click();
  await studio.shows('strength', '21');
  await studio.shows('duration', '1.96');
  await studio.shows('theme', 'dark');

  await page.goto(sample);
  await studio.button('Make it mine').click();
  await expect(page).toHaveURL(/#\/beam$/);
  await studio.shows('duration', '3.2');
  await studio.button('Undo').click();
  await studio.shows('strength', '21');
});

test('a look shared while paused plays, in the theme and the view chosen', async ({ page, studio }) => {
  await studio.open();
  await studio.button('Play').click();
  await studio.button('Pause').click();
  await studio.button('Light theme').click();
  await studio.choose('Compare', 'Dark beside light');
  await studio.button('Share').click();
  await expect(studio.textbox('Link')).toHaveValue(/look=/);
  const link = await studio.textbox('Link').inputValue();
  const { look } = await decodeLook(/look=([\w-]+)/.exec(link)[1]);
  expect(look).toMatchObject({ theme: 'light', values: { paused: false } });

  await page.goto('blank.html');
  await page.goto(link);
  await expect(page.locator('[data-stage] sheen-beam')).toHaveCount(2);
});

test('a damaged link gets a message; a core runs only once the user agrees', async ({
  page,
  studio,
  site,
}) => {
  await page.goto(sample.slice(0, -9));
  await expect(studio.alert).toContainText('damaged or was cut short');
  await studio.shows('strength', '80');

  const core = `// from a link\n${effects.beam.stockCore}`;
  await page.goto(await linkTo({ ...lookV1, values: { ...lookV1.values, core } }, site));
  await expect(page.getByRole('dialog')).toContainText('// from a link');
  await studio.shows('strength', '55');
  await page.keyboard.press('Escape');
  await expect(page.locator('[core*="from a link"]')).toHaveCount(0);
  await studio.button('Review core').click();
  await studio.button('Run the custom core').click();
  await studio.shows('core', core);
});

test('the link is copied, also on plain http, which has no clipboard API', async ({
  page,
  context,
  studio,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    window.clipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  });
  await studio.open();
  await studio.button('Share').click();
  await expect(studio.textbox('Link')).toHaveValue(/look=/);
  await studio.button('Copy link').click();
  await expect
    .poll(() => page.evaluate('clipboard.readText()'))
    .toBe(await studio.textbox('Link').inputValue());
});
