import { PNG } from 'pngjs';
import { listen } from '../../src/server/testing/loopback';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

/** 200 × 100: red, green and blue bands, the green one twice as wide. */
function bands() {
  const png = new PNG({ width: 200, height: 100 });
  for (let at = 0; at < 200 * 100; at++) {
    const x = at % 200;
    png.data.set([x < 50 ? 255 : 0, x >= 50 && x < 150 ? 255 : 0, x >= 150 ? 255 : 0, 255], at * 4);
  }
  return PNG.sync.write(png);
}
const PICTURE = `data:image/png;base64,${bands().toString('base64')}`;
const SIDE = 120;

const img = (source, style = '') =>
  `<img alt="Bands" ${source} style="display:block;width:${SIDE}px;height:${SIDE}px;border-radius:12px;${style}">`;
const wrapped = (content, attributes = '') =>
  `<sheen-image reveal-delay="0" reveal-duration="0.4" card-bg="#000" ${attributes}>${content}</sheen-image>`;

/** The share of the img that the effect covers. */
const cover = async (page) =>
  (await page.evaluate(() => probe.ink(document.querySelector('sheen-image')))) / SIDE ** 2;
const framesAskedFor = (page) => page.evaluate(() => probe.framesAskedFor());

async function endsAsTheBrowserShowsIt(page) {
  await expect.poll(() => framesAskedFor(page)).toBe(0);
  expect(await cover(page)).toBe(0);
  const inside = await page.locator('img').screenshot();
  await page.evaluate(() => document.body.replaceChildren(document.querySelector('img')));
  expect((await page.locator('img').screenshot()).equals(inside)).toBe(true);
}

test.beforeEach(({ page }) => page.addInitScript(installProbe));

test('with no src it is loading; each picture is revealed, and then nothing is drawn', async ({
  page,
  showEmbeds,
}) => {
  await showEmbeds(['image'], wrapped(`<picture>${img('')}</picture>`));
  await page.evaluate(() => {
    window.reveals = 0;
    document.body.firstElementChild.addEventListener('revealed', () => window.reveals++);
  });
  await expect.poll(() => cover(page)).toBeCloseTo(1, 1);
  expect(await framesAskedFor(page)).toBeGreaterThan(0);
  for (const turn of [1, 2]) {
    await page.locator('img').evaluate((image, src) => (image.src = src), `${PICTURE}#${turn}`);
    await expect.poll(() => page.evaluate(() => window.reveals)).toBe(turn);
  }
  await endsAsTheBrowserShowsIt(page);
});

test('a picture that fails ends as the browser shows it', async ({ page, showEmbeds }) => {
  await showEmbeds(['image'], wrapped(img('')));
  await expect.poll(() => cover(page)).toBeCloseTo(1, 1);
  await page
    .locator('img')
    .evaluate((image) => ((image.src = 'missing.png'), image.decode().catch(() => {})));
  await endsAsTheBrowserShowsIt(page);
});

test('a picture from another origin is revealed without being read', async ({ page, showEmbeds }) => {
  const server = await listen((_, response) => response.end(bands()));
  try {
    await showEmbeds(['image'], wrapped(img(`src="${server.url}/"`), 'progress="0.5"'));
    await expect.poll(async () => Math.abs((await cover(page)) - 0.5)).toBeLessThan(0.4);
    await page.locator('sheen-image').evaluate((element) => element.removeAttribute('progress'));
    await endsAsTheBrowserShowsIt(page);
  } finally {
    server.close();
  }
});

test('progress drives the reveal, both ways', async ({ page, showEmbeds }) => {
  await showEmbeds(['image'], wrapped(img(`src="${PICTURE}"`), 'time="9"'));
  await page.locator('img').evaluate((image) => image.decode());
  const covers = [];
  for (const progress of [0, '60%', '0.8', 1, 0]) {
    await page
      .locator('sheen-image')
      .evaluate((element, progress) => void Object.assign(element, { progress }).draw(), progress);
    covers.push(await cover(page));
  }
  expect(covers[0]).toBeGreaterThan(covers[1]);
  expect(covers[1]).toBeGreaterThan(covers[2]);
  expect(covers[2]).toBeGreaterThan(0);
  expect(covers.slice(3)).toEqual([0, covers[0]]);
});

test('cells take the colours that object-fit and object-position put under them', async ({
  page,
  showEmbeds,
}) => {
  await showEmbeds(['image'], '');
  // The strongest channel in the top left and the bottom right, or "-" for the bare card.
  const fits = {
    'object-fit:fill': 'rb',
    'object-fit:cover': 'gg',
    'object-fit:cover;object-position:right': 'gb',
    'object-fit:contain;object-position:top': 'r-',
    'object-fit:none;object-position:right 60px bottom 0': '--',
    'object-fit:scale-down;object-position:bottom': '-b',
  };
  for (const [style, expected] of Object.entries(fits)) {
    const seen = await page.evaluate(
      async (html) => {
        document.body.innerHTML = html;
        await document.images[0].decode();
        const context = document.body.firstElementChild.draw().getContext('2d');
        const strongest = (x, y) =>
          'rgb'[
            context
              .getImageData(x, y, 1, 1)
              .data.slice(0, 3)
              .findIndex((value) => value > 120)
          ] ?? '-';
        return strongest(19, 7) + strongest(100, 112);
      },
      wrapped(
        img(`src="${PICTURE}"`, style),
        'time="1" progress="0.55" strength="0" reveal-direction="outward"',
      ),
    );
    expect(seen, style).toBe(expected);
  }
});

test('in a picture element, an img with no src keeps its size', async ({ page, showEmbeds }) => {
  await showEmbeds(
    ['image'],
    wrapped(`<picture><img alt="Bands" width="${SIDE}" height="${SIDE}"></picture>`),
  );
  await expect.poll(() => cover(page)).toBeCloseTo(1, 1);
});

test('under reduced motion a loaded picture simply shows', async ({ page, showEmbeds }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await showEmbeds(['image'], `<sheen-image>${img('')}</sheen-image>`);
  await expect.poll(() => cover(page)).toBeCloseTo(1, 1);
  await page.locator('img').evaluate((image, src) => ((image.src = src), image.decode()), PICTURE);
  await endsAsTheBrowserShowsIt(page);
});
