import { TYPES } from '../../src/effects/avatars/spec';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

const bot = (attributes) => `<sheen-avatars ${attributes}></sheen-avatars>`;
const STILL = 'time="0" turn="0" size="100"';

test.beforeEach(({ page }) => page.addInitScript(installProbe));

const eachBot = (page, measure) =>
  page.evaluate(
    (name) =>
      [...document.querySelectorAll('sheen-avatars')].map(
        (element) => (element.draw(), probe[name](element)),
      ),
    measure,
  );

test('a crowd of different bots arrives over a few frames, and all of it arrives', async ({
  page,
  showEmbeds,
}) => {
  await showEmbeds(['avatars'], '<sheen-avatars paused></sheen-avatars>');
  const shown = await page.evaluate(async (types) => {
    await probe.settle();
    probe.takeClock();
    document.body.innerHTML = types
      .map((type) => `<sheen-avatars size="32" type="${type}"></sheen-avatars>`)
      .join('');
    await probe.settle();
    // Each bake seems to take 5 ms, so two fit in a frame.
    let now = 0;
    performance.now = () => (now += 5);
    const countShown = () => (probe.step(), [...document.body.children].filter(probe.ink).length);
    const first = countShown();
    await probe.settle();
    return [first, countShown()];
  }, TYPES);
  expect(shown).toEqual([2, TYPES.length]);
});

test('every shape has eyes that can be seen at 24 px', async ({ page, showEmbeds }) => {
  await showEmbeds(['avatars'], TYPES.map((type) => bot(`type="${type}" size="24" time="0"`)).join(''));
  const darkPixels = await page.evaluate(() =>
    [...document.querySelectorAll('sheen-avatars')].map((element) => {
      element.draw();
      const pixels = probe.pixels(element);
      return pixels.filter(
        (alpha, at) => at % 4 === 3 && alpha === 255 && Math.max(...pixels.slice(at - 3, at)) < 110,
      ).length;
    }),
  );
  expect(darkPixels).toHaveLength(18);
  expect(Math.min(...darkPixels)).toBeGreaterThanOrEqual(8);
});

test('a path gives the outline, and one that encloses nothing leaves the shape, with a warning', async ({
  page,
  showEmbeds,
}) => {
  const warnings = [];
  page.on(
    'console',
    (message) => message.text().startsWith('<sheen-avatars>') && warnings.push(message.text()),
  );
  const paths = ['M10 30H90V70H10Z', '', 'not a path', 'M900 900h50v50Z'];
  await showEmbeds(['avatars'], paths.map((path) => bot(`${STILL} path="${path}"`)).join(''));
  const [custom, stock, ...fallbacks] = await eachBot(page, 'ink');
  // The soft edge lies outside the outline, and adds half a pixel all round.
  expect(custom / (81 * 41)).toBeCloseTo(1, 1);
  expect(fallbacks).toEqual([stock, stock]);
  await expect.poll(() => warnings.length).toBe(2);
});

test('a seed gives the same bot each time, and yields to a chosen shape and colour', async ({
  page,
  showEmbeds,
}) => {
  const looks = [
    'seed="Ada"',
    'seed=" ada"',
    'seed="Basil"',
    'seed="Ada" type="star"',
    'seed="Ada" color="#123456"',
  ];
  await showEmbeds(['avatars'], looks.map((look) => bot(`${STILL} ${look}`)).join(''));
  const prints = await eachBot(page, 'fingerprint');
  expect(prints[1]).toBe(prints[0]);
  expect(new Set(prints).size).toBe(4);
});

test('the wildest jump, and the signs of sleep, stay inside the canvas', async ({ page, showEmbeds }) => {
  const wild = 'size="60" depth="200" turn="200" jump-stretch="200" jump-squash="200" jump-lean="15" whirl';
  const looks = [
    'type="puddle" jump-height="50"',
    'type="alien" jump-height="0"',
    'type="circle" jump-height="10"',
  ];
  await showEmbeds(
    ['avatars'],
    looks.map((look) => bot(`${wild} ${look}`)).join('') +
      bot('size="60" state="sleeping" jump-height="0" jump-squash="0" jump-lean="0"'),
  );
  const clipped = await page.evaluate(() =>
    [...document.querySelectorAll('sheen-avatars')].flatMap((element, index) =>
      Array.from({ length: 30 }, (_, step) => 1.9 + step * 0.04).flatMap((time) => {
        element.setAttribute('time', time);
        const { width, height } = element.draw();
        const onBorder = (at) => at < width || at >= width * (height - 1) || (at + 1) % width < 2;
        return probe.pixels(element).some((alpha, at) => alpha && at % 4 === 3 && onBorder(at >> 2))
          ? `${index} at ${time}`
          : [];
      }),
    ),
  );
  expect(clipped).toEqual([]);
});

test('a new shape grows out of the old one', async ({ page, showEmbeds }) => {
  await showEmbeds(['avatars'], bot('type="puddle" size="100" paused jump-every="0"'));
  const [before, during, after] = await page.evaluate(async () => {
    const element = document.querySelector('sheen-avatars');
    probe.takeClock();
    await probe.settle();
    element.draw();
    const before = probe.ink(element);
    await probe.settle();
    element.setAttribute('type', 'square');
    return [before, ...[3, 50].map((frames) => (probe.step(16, frames), probe.ink(element)))];
  });
  expect(during).toBeGreaterThan(before + 200);
  expect(during).toBeLessThan(after - 200);
});

test('a press makes it hop, unless it is not interactive', async ({ page, showEmbeds }) => {
  await showEmbeds(
    ['avatars'],
    bot('size="60" jump-every="0"') + bot('size="60" jump-every="0" interactive="false"'),
  );
  const tops = () =>
    page.evaluate(() => {
      probe.step(50, 11);
      return [...document.querySelectorAll('sheen-avatars')].map((element) => {
        const firstInk = probe.pixels(element).findIndex((value, at) => at % 4 === 3 && value);
        return Math.floor(firstInk / 4 / element.shadowRoot.querySelector('canvas').width);
      });
    });
  await page.evaluate(() => (probe.takeClock(), probe.settle()));
  const resting = await tops();
  for (const element of await page.locator('sheen-avatars').all()) await element.click();
  const pressed = await tops();
  expect(resting[0] - pressed[0]).toBeGreaterThan(10);
  expect(Math.abs(resting[1] - pressed[1])).toBeLessThan(4);
});
