import { randomBytes } from 'node:crypto';
import { PNG } from 'pngjs';
import { expect, test } from './fixtures';

test.beforeEach(({ chat }) => chat.open());

function picture(name, width, height, data) {
  return {
    name,
    mimeType: 'image/png',
    buffer: PNG.sync.write({ width, height, data }, { deflateLevel: 0, filterType: 0 }),
  };
}

test('Enter sends, unless it confirms an input method, breaks a line or passes the limit', async ({
  chat,
  page,
  agent,
}) => {
  await chat.box.fill('x'.repeat(20_002));
  await chat.box.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: '2 over the limit' })).toBeVisible();
  await expect(chat.button('Send')).toBeDisabled();

  await chat.box.fill('再柔和');
  const { height } = await chat.box.boundingBox();
  await chat.box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await chat.box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await chat.box.press('Shift+Enter');
  await page.keyboard.type('please');
  expect((await chat.box.boundingBox()).height).toBeGreaterThan(height);
  await chat.box.press('Enter');
  expect((await agent.next()).request.messages).toEqual([{ role: 'user', text: '再柔和\nplease' }]);
  await expect(chat.box).toHaveValue('');

  await chat.send('while it runs');
  await expect(chat.box).toHaveValue('while it runs');
  expect(agent.methods()).toEqual(['POST']);
});

test('up to four images are picked, pasted or dropped, and sent scaled with their colours', async ({
  chat,
  page,
}) => {
  const violet = picture('violet.png', 8, 8, Buffer.alloc(256, Buffer.from([124, 58, 237, 255])));
  const noise = picture(
    'noise.png',
    2000,
    500,
    randomBytes(4_000_000).map((byte, at) => (at % 4 === 3 ? 255 : byte)),
  );
  const picker = page.locator('.composer input[type=file]');
  const thumbnails = page.locator('.composer img');

  await picker.setInputFiles([
    violet,
    noise,
    { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('no') },
  ]);
  await expect(page.locator('.composer').getByRole('alert')).toContainText('“notes.png” is not a picture');
  await chat.box.evaluate(
    (box, bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], 'again.png', { type: 'image/png' }));
      box.dispatchEvent(new ClipboardEvent('paste', { clipboardData: data }));
      box.dispatchEvent(new DragEvent('drop', { dataTransfer: data, bubbles: true, cancelable: true }));
    },
    [...violet.buffer],
  );
  await expect(thumbnails).toHaveCount(4);
  await picker.setInputFiles(violet);
  await expect(page.locator('.composer').getByRole('alert')).toHaveText(
    'A message can have 4 images at most.',
  );
  await chat.button('Remove again.png').first().click();

  const { images, palette } = (await chat.ask('like these')).request.messages[0];
  expect(images.map(({ media_type }) => media_type)).toEqual(['image/png', 'image/jpeg', 'image/png']);
  expect(palette[0]).toBe('#7c3aed');
  expect(images[1].data.length).toBeLessThanOrEqual(1_600_000);
  const width = await page.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${data}` });
    return image.decode().then(() => image.width);
  }, images[1].data);
  expect(width).toBe(1568);
  await expect(chat.log.getByRole('img')).toHaveCount(3);
});
