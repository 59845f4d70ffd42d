import { effects } from '../../src/effects/registry';
import { expect, test } from './fixtures';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><circle cx="10" cy="5" r="5"/></svg>';

/** An APP1 segment whose one tag is Orientation = 6: the camera was turned on its side. */
const EXIF = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
  'hex',
);

const sizeOf = (image) => image.evaluate(({ naturalWidth, naturalHeight }) => [naturalWidth, naturalHeight]);

test('a 50-megapixel photo is scaled down upright; a file that is no picture changes nothing', async ({
  page,
  studio,
}) => {
  await studio.open('image');
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 10_000, height: 5000 });
    canvas.getContext('2d', { willReadFrequently: true }).fillRect(0, 0, 9, 9);
    return canvas.toDataURL('image/jpeg', 0.1);
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  await studio.upload(
    'Choose photo',
    'big.jpg',
    Buffer.concat([jpeg.subarray(0, 2), EXIF, jpeg.subarray(2)]),
    'image/jpeg',
  );
  const photo = page.getByAltText('Your photo');
  await expect.poll(() => sizeOf(photo)).toEqual([1024, 2048]);

  await studio.upload('Replace photo', 'notes.png', 'plain text', 'image/png');
  await expect(studio.alert).toContainText('“notes.png” is not a picture');
  await expect.poll(() => sizeOf(studio.preview('image').locator('img'))).toEqual([1024, 2048]);
});

test('a dropped SVG logo stays through a preset and a reload', async ({ page, studio }) => {
  await studio.open('metal');
  await studio.radio('Logo').check();
  const dataTransfer = await page.evaluateHandle((svg) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([svg], 'logo.svg', { type: 'image/svg+xml' }));
    return transfer;
  }, LOGO);
  await page.locator('[data-stage=main]').dispatchEvent('drop', { dataTransfer });
  const logo = studio.preview('metal').locator('img');
  await expect.poll(() => sizeOf(logo)).toEqual([2048, 1024]);

  const { name, values } = effects.metal.guide.presets.find(
    ({ values }) => values.preset && values.variant !== 'logo',
  );
  await studio.button('Presets').click();
  await studio.button(name).click();
  await page.reload();
  await expect(studio.preview('metal')).toHaveAttribute('preset', values.preset);
  await expect.poll(() => sizeOf(logo)).toEqual([2048, 1024]);
});
