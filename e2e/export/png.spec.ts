import { PNG } from 'pngjs';
import { effectIds } from '../../src/effects/registry';
import { plainPng } from '../studio/fixtures';
import { expect, test } from './fixtures';
import { pixelAt, readDataUrl, worstDifference } from './pixels';

const LONG = 'A line of text that is far too long for the component that has to hold it';
/** States that ask the most of the painter: an ellipsis, a canvas under text, turned text, wrapped text. */
const STATES = {
  beam: [{}, { text: LONG, fill: '#f4e9d8', radii: [0, 40, 8, 24] }],
  metal: [{ variant: 'badge' }],
  gooey: [{ effect: 'bend' }],
  voice: [{ type: 'mobile' }],
};

test('a PNG of each effect on its component matches a screenshot of the stage', async ({
  page,
  studio,
  exporter,
}) => {
  test.slow();
  for (const [id, state] of Object.entries(STATES)) await exporter.store(id, ...state);
  for (const id of effectIds) {
    await exporter.visit(id);
    await studio.choose(/^Zoom/, '100%');
    await exporter.open(2.3, 'Image', 'Backdrop', '1×');
    const png = await exporter.png();
    await exporter.button('Close').click();

    // On whole pixels, as the export is.
    const box = await page.locator('[data-stage=main] .content').evaluate((content) => {
      const { x, y } = content.getBoundingClientRect();
      content.style.margin = `${Math.ceil(y) - y}px 0 0 ${Math.ceil(x) - x}px`;
      return content.getBoundingClientRect().toJSON();
    });
    const { width, height } = png;
    const [x, y] = [
      box.x - Math.floor((width - box.width) / 2),
      box.y - Math.floor((height - box.height) / 2),
    ];
    const stage = PNG.sync.read(await page.screenshot({ clip: { x, y, width, height } }));
    // Letters and turned edges are smoothed a little differently.
    expect(worstDifference(png, stage, 12), id).toBeLessThan(12);
  }
});

test('the effect alone is transparent round it, and is drawn anew at each size', async ({
  page,
  exporter,
  showEmbeds,
}) => {
  await exporter.visit('orb', { size: 96 });
  await exporter.open(1.5, 'Image', 'Effect alone');
  const pngs = new Map();
  for (const scale of [1, 2, 4]) {
    await exporter.choose(`${scale}×`);
    pngs.set(scale, await exporter.png());
    await expect(exporter.dialog).toContainText(`${96 * scale} × ${96 * scale} px`);
  }

  for (const [scale, png] of pngs) {
    await showEmbeds(
      ['orb'],
      `<sheen-orb size="96" theme="dark" time="1.5" pixel-ratio="${scale}"></sheen-orb>`,
    );
    const drawn = readDataUrl(await page.locator('sheen-orb').evaluate((orb) => orb.draw().toDataURL()));
    expect(worstDifference(png, drawn)).toBe(0);
    expect(pixelAt(png, 0, 0)).toEqual([0, 0, 0, 0]);
  }
});

test('a screenshot is the backdrop, and a size past the limit is disabled with the reason', async ({
  studio,
  exporter,
}) => {
  await exporter.visit('beam', {}, { width: 1200, height: 60 });
  await studio.button('Component').click();
  await studio.upload('Choose screenshot', 'page.png', plainPng(1400, 400), 'image/png');
  await expect(studio.button('Replace screenshot')).toBeVisible();
  await exporter.open(undefined, 'Image', 'Backdrop');
  await expect(exporter.radio('4×')).toBeDisabled();
  await expect(exporter.dialog).toContainText('4× would pass the limit of 4096 px a side.');
  const [red, , , alpha] = pixelAt(await exporter.png(), 2, 2);
  expect([Math.round(red / 10), alpha]).toEqual([16, 255]);

  await exporter.choose('Light');
  expect(pixelAt(await exporter.png(), 2, 2)).toEqual([0xf4, 0xf4, 0xf5, 255]);
});
