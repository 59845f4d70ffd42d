import { PNG } from 'pngjs';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

const BARE = 'time="2" theme="dark" disable-glow disable-reflection';
const BUTTON = '<div style="width:134px;height:40px;border-radius:20px;background:#222"></div>';
const svgUrl = (body) =>
  'data:image/svg+xml,' +
  encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 80">${body}</svg>`);

test.use({ viewport: { width: 480, height: 300 } });
test.beforeEach(({ page }) => page.addInitScript(installProbe));

/** Whether each pixel of the page differs from its top left one. */
async function inkOf(page, threshold = 60) {
  const { data, width } = PNG.sync.read(await page.screenshot());
  const isInked = (at) =>
    [0, 1, 2].some((channel) => Math.abs(data[at * 4 + channel] - data[channel]) > threshold);
  return { width, inked: Array.from({ length: data.length / 4 }, (_, at) => isInked(at)) };
}

const drawn = (page) =>
  page.evaluate(() => {
    const element = document.querySelector('sheen-metal');
    element.draw();
    return { ink: probe.ink(element), opacity: getComputedStyle(element.firstElementChild).opacity };
  });

const CASTS = {
  'wrapped, styled text': [
    'text',
    '<h1 style="width:400px;margin:0;font:800 56px sans-serif;letter-spacing:3px;text-transform:uppercase">Real <i>text</i> that wraps</h1>',
  ],
  'an inline SVG of mixed shapes': [
    'logo',
    `<svg width="200" height="200" viewBox="0 0 100 100" style="fill:currentColor"><defs><rect width="100" height="100"/></defs>
      <rect x="5" y="5" width="40" height="30" rx="8"/><circle cx="75" cy="25" r="20"/>
      <polygon points="0,0 40,0 20,35" transform="translate(5 55)"/><rect width="99" height="99" display="none"/>
      <path d="M60 60L90 90" fill="none" stroke="currentColor" stroke-width="12" stroke-linecap="round"/></svg>`,
  ],
};

for (const [name, [variant, content]] of Object.entries(CASTS)) {
  test(`the metal lies where the browser draws ${name}`, async ({ page, showEmbeds }) => {
    await showEmbeds(
      [],
      `<sheen-metal variant="${variant}" preset="silver" ${BARE} style="display:inline-block">${content}</sheen-metal>`,
    );
    // No part of silver is near this green.
    await page.evaluate(() => (document.body.style.cssText = 'background:#0f0;color:#fff'));
    const plain = await inkOf(page, 127);
    await page.evaluate(`import('./embed/metal.js').then(() => {})`);
    expect((await drawn(page)).ink).toBeGreaterThan(5000);
    const metal = await inkOf(page, 100);
    const both = plain.inked.filter((isInked, at) => isInked && metal.inked[at]).length;
    const either = plain.inked.filter((isInked, at) => isInked || metal.inked[at]).length;
    expect(both / either).toBeGreaterThan(0.9);
  });
}

test('text stays text, and is cast again when it changes', async ({ page, showEmbeds }) => {
  await showEmbeds(['metal'], `<sheen-metal variant="text" ${BARE}><h1>I</h1></sheen-metal>`);
  const { ink } = await drawn(page);
  await page.evaluate(() => (document.querySelector('h1').textContent = 'I I I'));
  await expect(page.getByRole('heading', { name: 'I I I' })).toBeVisible();
  const inkNow = () => page.evaluate(() => probe.ink(document.querySelector('sheen-metal')));
  await expect.poll(async () => Math.round((await inkNow()) / ink)).toBe(3);
});

test('a crowd of still headings is all cast, the large one too', async ({ page, showEmbeds }) => {
  const heading = (text, style) =>
    `<sheen-metal variant="text" ${BARE} style="position:fixed"><h1 style="${style}">${text}</h1></sheen-metal>`;
  const small = Array.from({ length: 12 }, (_, at) => heading(`Title ${at}`, ''));
  await showEmbeds(['metal'], heading('Large', 'width:700px;height:700px') + small.join(''));
  const blank = () =>
    page.evaluate(() => [...document.body.children].filter((one) => !probe.ink(one)).length);
  await expect.poll(blank).toBe(0);
});

test('an image is cast once it loads, without its paper, and shown as it is if it fails', async ({
  page,
  showEmbeds,
}) => {
  await showEmbeds(
    ['metal'],
    `<sheen-metal variant="logo" ${BARE}><img width="80" height="80" alt="Acme"></sheen-metal>`,
  );
  expect(await drawn(page)).toEqual({ ink: 0, opacity: '1' });
  const setSource = (source) => page.evaluate((src) => void (document.images[0].src = src), source);

  await setSource(svgUrl('<rect width="80" height="80" fill="#fff"/><circle cx="40" cy="40" r="30"/>'));
  await expect(page.locator('img')).toHaveCSS('opacity', '0');
  expect((await drawn(page)).ink / (Math.PI * 30 ** 2)).toBeCloseTo(1, 1);

  await setSource('data:image/png,broken');
  await expect(page.locator('img')).toHaveCSS('opacity', '1');
  expect((await drawn(page)).ink).toBe(0);
});

test('a logo that the page may not read stays as it is, with a warning', async ({
  page,
  showEmbeds,
  site,
}) => {
  const foreign = site.replace('127.0.0.1', 'localhost') + 'logo.png';
  const picture = new PNG({ width: 8, height: 8 });
  await page.route(foreign, (route) => route.fulfill({ body: PNG.sync.write(picture) }));
  const warning = page.waitForEvent('console', (message) => message.text().includes('crossorigin'));
  await showEmbeds(
    ['metal'],
    `<sheen-metal variant="logo" ${BARE}><img width="80" src="${foreign}"></sheen-metal>`,
  );
  await warning;
  expect(await drawn(page)).toEqual({ ink: 0, opacity: '1' });
});

test('a badge is drawn behind its label, which still takes clicks', async ({ page, showEmbeds }) => {
  const button = '<button style="font-size:60px;background:#f00" onclick="this.id=\'pressed\'">█</button>';
  await showEmbeds(['metal'], `<sheen-metal variant="badge" ${BARE}>${button}</sheen-metal>`);
  await drawn(page);
  await expect(page.getByRole('button')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  const { data, width, height } = PNG.sync.read(await page.getByRole('button').screenshot());
  const middle = ((height >> 1) * width + (width >> 1)) * 4;
  expect([...data.subarray(middle, middle + 3)]).toEqual([17, 17, 20]);
  await page.getByRole('button').click();
  await expect(page.locator('#pressed')).toBeVisible();
});

test('light falls on a neighbour that is near and has a surface', async ({ page, showEmbeds }) => {
  const row = (gap, neighbour) =>
    `<div style="display:flex;gap:${gap}px;margin:30px"><sheen-metal time="2" theme="dark" disable-glow>${BUTTON}</sheen-metal>${neighbour}</div>`;
  await showEmbeds(
    ['metal'],
    row(8, BUTTON) + row(80, BUTTON) + row(8, '<span>Bare words</span>') + row(8, ''),
  );
  const [near, far, bare, alone] = await page.evaluate(() =>
    [...document.querySelectorAll('sheen-metal')].map((element) => (element.draw(), probe.ink(element))),
  );
  expect(near).toBeGreaterThan(alone + 10);
  expect([far, bare]).toEqual([alone, alone]);
});

test('the side of the ring that faces the pointer is lit, whatever band is passing', async ({
  page,
  showEmbeds,
}) => {
  await showEmbeds(['metal'], `<sheen-metal theme="dark" style="margin:100px">${BUTTON}</sheen-metal>`);
  const [facing, opposite] = await page.evaluate(async () => {
    const element = document.querySelector('sheen-metal');
    probe.takeClock();
    await probe.settle();
    const { left, right, y } = element.getBoundingClientRect();
    const dimmestAtLeft = (clientX) => {
      dispatchEvent(new PointerEvent('pointermove', { clientX, clientY: y + 20 }));
      const greens = [1, 2, 3, 4, 5, 6, 7].map((time) => {
        element.currentTime = time;
        const canvas = element.draw();
        const origin = canvas.getBoundingClientRect();
        return canvas.getContext('2d').getImageData(left - origin.x, y + 20 - origin.y, 1, 1).data[1];
      });
      return Math.min(...greens);
    };
    return [left - 10, right + 10].map(dimmestAtLeft);
  });
  expect(facing).toBeGreaterThan(180);
  expect(opposite).toBeLessThan(90);
});
