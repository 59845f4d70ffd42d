import { effectIds, effects } from '../../src/effects/registry';
import { isLive } from '../../src/params/conditions';
import { commonParams, defaultsOf } from '../../src/params/spec';
import { expect, test } from './fixtures';

const timeOf = (element) => element.evaluate(({ currentTime }) => currentTime);

test('each effect has its route, a thumbnail and the controls of its spec, on one context', async ({
  page,
  studio,
}) => {
  await page.addInitScript(() => {
    const contexts = (window.contexts = new Set());
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, options) {
        if (kind === 'webgl2') contexts.add(this);
        return getContext.call(this, kind, options);
      };
    }
  });
  const warnings = [];
  page.on('console', (message) => message.text().startsWith('<sheen-') && warnings.push(message.text()));
  await studio.open('nonsense');
  await expect(page).toHaveURL(/#\/beam$/);
  await studio.enter(studio.number('Strength'), '33');

  for (const id of effectIds) {
    const { spec, guide } = effects[id];
    await page.getByRole('link', { name: guide.label }).click();
    await expect(page).toHaveURL(new RegExp(`#/${id}$`));
    await expect(studio.preview(id)).toBeAttached();
    await expect(page.locator(`nav sheen-${id} canvas`).first()).not.toHaveJSProperty('width', 0);
    const live = Object.keys(spec).filter(
      (key) => !(key in commonParams) && isLive(spec, defaultsOf(spec), key),
    );
    const shown = await page
      .locator('[data-param]')
      .evaluateAll((rows) => rows.map((row) => row.dataset.param));
    expect(shown.sort()).toEqual(live.sort());
  }
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(effects[effectIds.at(-2)].guide.label);
  await page.keyboard.press('1');
  await studio.shows('strength', '33');
  expect(await page.evaluate(() => window.contexts.size)).toBe(1);
  expect(warnings).toEqual([]);
});

test('under reduced motion it offers Play; a pause can be scrubbed, and plays on from there', async ({
  page,
  studio,
}) => {
  await studio.open();
  await studio.shows('motion', 'reduced');
  await expect.poll(() => timeOf(studio.preview())).toBeGreaterThan(0);
  const still = await timeOf(studio.preview());
  await studio.button('Play').click();
  await expect.poll(() => timeOf(studio.preview())).toBeGreaterThan(still);
  // Which others play depends on the machine's speed.
  await page.getByRole('link', { name: 'Orbs' }).hover();
  await expect.poll(() => page.locator('nav sheen-orb[motion=full]').count()).toBeGreaterThan(0);

  await studio.button('Pause').click();
  await studio.shows('paused', 'true');
  await expect(page.locator('nav [motion=full]')).toHaveCount(0);
  await studio.choose('More', 'Reset all controls');
  await expect(studio.button('Undo')).toBeDisabled();
  await studio.slider('Time').press('End');
  const end = Number(await studio.slider('Time').inputValue());
  await expect.poll(() => timeOf(studio.preview())).toBe(end);
  await page.keyboard.press('Space');
  await expect.poll(() => timeOf(studio.preview())).toBeGreaterThan(end);
});

test('without WebGL2 it says why, and the controls still work', async ({ page, studio }) => {
  await page.addInitScript(() => {
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, options) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, options);
      };
    }
  });
  await studio.open();
  await expect(studio.alert).toContainText('WebGL2');
  await studio.enter(studio.number('Strength'), '12');
  await studio.shows('strength', '12');
  await expect(studio.preview()).toContainText('Ask anything');
});
