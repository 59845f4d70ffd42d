import { effectIds } from '../../src/effects/registry';
import { effectMarkup } from '../support/effect-markup';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

const card = (style = '') => `<div style="width:200px;height:80px;border-radius:16px;${style}"></div>`;
const beam = (attributes = '', content = card()) => `<sheen-beam ${attributes}>${content}</sheen-beam>`;
const ink = (page) => page.evaluate(() => probe.ink(document.querySelector('sheen-beam')));
const framesAskedFor = (page) => page.evaluate(() => probe.framesAskedFor());
const canvasSize = (page) => page.locator('canvas').evaluate(({ width, height }) => [width, height]);

test.beforeEach(({ page }) => page.addInitScript(installProbe));

test('100 effects from separately loaded embeds share one context', async ({ page, showEmbeds }) => {
  const ids = Array.from({ length: 100 }, (_, index) => effectIds[index % effectIds.length]);
  await showEmbeds(effectIds, ids.map((id) => effectMarkup(id, { time: 0.9 })).join(''));
  const blank = await page.evaluate(() =>
    [...document.body.children]
      .filter((element) => (element.draw(), !probe.ink(element)))
      .map((e) => e.localName),
  );
  expect(blank).toEqual([]);
  expect(await page.evaluate(() => probe.made.contexts)).toBe(1);
});

test('200 switches leave no context, texture, program or element behind', async ({ page, showEmbeds }) => {
  await showEmbeds(effectIds, '');
  const markups = effectIds.map((id) => effectMarkup(id, { time: 0.9, pixelRatio: 0.25 }));
  const switchThrough = (count) =>
    page.evaluate(
      async ([markups, count]) => {
        globalThis.gone = [];
        for (let index = 0; index < count; index++) {
          document.body.innerHTML = markups[index % markups.length];
          document.body.firstElementChild.draw();
          gone.push(new WeakRef(document.body.firstElementChild));
        }
        document.body.replaceChildren();
        await probe.settle();
        return { ...probe.made, frames: 0 };
      },
      [markups, count],
    );
  const first = await switchThrough(markups.length);
  expect(await switchThrough(200)).toEqual({ ...first, contexts: 1, textures: 0 });
  const stillHeld = () =>
    page.requestGC().then(() => page.evaluate(() => gone.filter((ref) => ref.deref()).length));
  // The browser itself may keep the last few for a while.
  await expect.poll(stillHeld).toBeLessThan(8);
});

for (const [situation, enter, leave] of [
  ['scrolled away', 'scrollTo(0, 3000)', 'scrollTo(0, 0)'],
  ['hidden', 'effect.hidden = true', 'effect.hidden = false'],
  ['paused', 'effect.setAttribute("paused", "")', 'effect.removeAttribute("paused")'],
  ['held', 'effect.setAttribute("time", "1")', 'effect.removeAttribute("time")'],
  ['inactive', 'effect.setAttribute("active", "false")', 'effect.removeAttribute("active")'],
]) {
  test(`an effect that is ${situation} asks for no frames`, async ({ page, showEmbeds }) => {
    await showEmbeds(['beam'], beam('id="effect"') + '<div style="height:5000px"></div>');
    await expect.poll(() => framesAskedFor(page)).toBeGreaterThan(0);
    await page.evaluate(enter);
    await expect.poll(() => framesAskedFor(page)).toBe(0);
    await page.evaluate(leave);
    await expect.poll(() => framesAskedFor(page)).toBeGreaterThan(0);
  });
}

test('a change of speed changes the pace without a jump', async ({ page, showEmbeds }) => {
  await showEmbeds(['beam'], beam('duration="6"'));
  const { slow, atChange, fast } = await page.evaluate(async () => {
    const element = document.body.firstElementChild;
    probe.takeClock();
    await probe.settle();
    element.currentTime = 1000;
    const nextStep = () => {
      const before = probe.pixels(element);
      probe.step();
      return probe.distance(before, probe.pixels(element));
    };
    probe.step(16, 2);
    const slow = nextStep();
    element.setAttribute('duration', '1');
    const atChange = nextStep();
    probe.step(16, 40);
    return { slow, atChange, fast: nextStep() };
  });
  expect(atChange).toBeLessThan(slow * 2);
  expect(fast).toBeGreaterThan(slow * 2);
});

for (const radius of ['0 40px 8px 24px', '50%', '9999px', '70px 0 0 0']) {
  test(`the edge follows a radius of ${radius}`, async ({ page, showEmbeds }) => {
    const everywhere = 'vec4 core(float a, float e, float c) { return vec4(1); }';
    const attributes = `time="1" inner-opacity="0" bloom-opacity="0" core="${everywhere}"`;
    await showEmbeds(['beam'], beam(attributes, card(`margin:40px;width:80px;border-radius:${radius}`)));
    const { lit, astray } = await page.evaluate(() => {
      const element = document.body.firstElementChild;
      const canvas = element.draw();
      const { x, y } = canvas.getBoundingClientRect();
      const pixels = probe.pixels(element);
      const isOnCard = (left, top) => document.elementFromPoint(left, top) === element.firstElementChild;
      let [lit, astray] = [0, 0];
      for (let at = 0; at < pixels.length / 4; at++) {
        if (pixels[at * 4 + 3] < 128) continue;
        const [left, top] = [x + (at % canvas.width), y + Math.floor(at / canvas.width)];
        const around = [-2, 2].flatMap((dx) => [-2, 2].map((dy) => isOnCard(left + dx, top + dy)));
        lit++;
        if (new Set(around).size === 1) astray++;
      }
      return { lit, astray };
    });
    expect(lit).toBeGreaterThan(200);
    expect(astray).toBe(0);
  });
}

test('a host of zero size draws nothing until it grows', async ({ page, showEmbeds }) => {
  await showEmbeds(['beam'], beam('time="1"', card('height:0')));
  await expect.poll(() => framesAskedFor(page)).toBe(0);
  expect(await ink(page)).toBe(0);
  await page.evaluate(() => (document.querySelector('sheen-beam > div').style.height = '60px'));
  await expect.poll(() => ink(page)).toBeGreaterThan(50);
});

test('wrapped content is not clipped, keeps its clicks, and gains no scrollbar', async ({
  page,
  showEmbeds,
}) => {
  const menu =
    '<button style="position:absolute;top:200px" onclick="this.textContent=`Chosen`">Item</button>';
  await showEmbeds(['beam'], beam('size="pulse-outside"', `<div style="height:60px"><input>${menu}</div>`));
  await expect.poll(() => ink(page)).toBeGreaterThan(50);
  await page.getByRole('button').click();
  await expect(page.getByRole('button')).toHaveText('Chosen');
  await page.getByRole('textbox').click();
  await expect(page.getByRole('textbox')).toBeFocused();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

test('a denser screen gets more pixels, within a budget', async ({ page, showEmbeds }) => {
  await showEmbeds(['beam'], beam('time="1"'));
  await expect.poll(() => ink(page)).toBeGreaterThan(50);
  const [width, height] = await canvasSize(page);
  const devtools = await page.context().newCDPSession(page);
  const metrics = { width: 1200, height: 800, deviceScaleFactor: 3, mobile: false };
  await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
  await expect.poll(() => canvasSize(page)).toEqual([width * 3, height * 3]);

  await page.evaluate(() => (document.querySelector('sheen-beam > div').style.cssText = 'height:900px'));
  await expect.poll(async () => (await canvasSize(page))[0]).toBeGreaterThan(2000);
  const [columns, rows] = await canvasSize(page);
  expect(columns * rows).toBeLessThan(4.01e6);
});

test('the automatic theme follows the page when it switches', async ({ page, showEmbeds }) => {
  await showEmbeds(
    ['beam'],
    ['auto', 'dark', 'light'].map((theme) => beam(`time="1" theme="${theme}"`)).join(''),
  );
  const matchingTheme = () =>
    page.evaluate(() => {
      const [auto, ...fixed] = document.body.children;
      return fixed
        .filter((one) => probe.fingerprint(one) === probe.fingerprint(auto))
        .map((one) => one.getAttribute('theme'));
    });
  await expect.poll(matchingTheme).toEqual(['light']);
  await page.evaluate(() => (document.body.style.color = 'oklch(0.95 0.01 260)'));
  await expect.poll(matchingTheme).toEqual(['dark']);
});

test('settings are read as parameters are, whatever their case and spacing', async ({ page, showEmbeds }) => {
  const settings = ['time="1" theme="dark"', 'time=" 1.0 " theme=" Dark"', 'time="1" theme="light"'];
  await showEmbeds(['beam'], settings.map((attributes) => beam(attributes)).join(''));
  const [clean, typed, other] = await page.evaluate(() =>
    [...document.body.children].map((one) => (one.draw(), probe.fingerprint(one))),
  );
  expect(typed).toBe(clean);
  expect(other).not.toBe(clean);
});

test('a bad attribute warns once and falls back to its default', async ({ page, showEmbeds }) => {
  const warnings = [];
  page.on('console', (message) => message.text().startsWith('<sheen-') && warnings.push(message.text()));
  await showEmbeds(
    ['beam'],
    ['', 'duration="slow"', 'duration=""'].map((bad) => beam(`time="1" ${bad}`)).join(''),
  );
  const prints = await page.evaluate(() =>
    [...document.body.children].map((one) => (one.draw(), probe.fingerprint(one))),
  );
  expect(new Set(prints).size).toBe(1);
  expect(warnings).toEqual(['<sheen-beam>: duration="slow" is not valid; using the default.']);
});

test('a core that does not compile leaves the last good one, and names its line', async ({
  page,
  showEmbeds,
}) => {
  await showEmbeds(
    ['beam'],
    beam('time="1" core="vec4 core(float a, float e, float c) { return vec4(1); }"'),
  );
  const { isSame, message } = await page.evaluate(() => {
    const element = document.body.firstElementChild;
    let message;
    element.addEventListener('coreerror', (event) => (message = event.detail));
    const before = (element.draw(), probe.fingerprint(element));
    element.setAttribute('core', '\n\nnonsense');
    return { isSame: (element.draw(), probe.fingerprint(element)) === before, message };
  });
  expect(isSame).toBe(true);
  expect(message).toContain('1:3');
});

test('where OffscreenCanvas lacks WebGL, an ordinary canvas draws the same', async ({ page, showEmbeds }) => {
  const picture = async () => {
    await showEmbeds(['beam'], beam('time="1"'));
    return page.evaluate(() => {
      const element = document.body.firstElementChild;
      element.draw();
      element.draw();
      return { print: probe.fingerprint(element), canvas: probe.runtime().gpu.gl.canvas.constructor.name };
    });
  };
  const { print } = await picture();
  await page.addInitScript(() => (OffscreenCanvas.prototype.getContext = () => null));
  expect(await picture()).toEqual({ print, canvas: 'HTMLCanvasElement' });
});

test('without WebGL the wrapped content works as it is', async ({ page, showEmbeds }) => {
  await page.addInitScript(() => {
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (type, options) {
        return type === '2d' ? getContext.call(this, type, options) : null;
      };
    }
  });
  const wrappers = effectIds.filter((id) => !['orb', 'avatars'].includes(id));
  const button = '<button onclick="this.textContent=`Pressed`">Press</button>';
  await showEmbeds(effectIds, wrappers.map((id) => `<p><sheen-${id}>${button}</sheen-${id}>`).join(''));
  for (const one of await page.getByRole('button').all()) await one.click();
  await expect(page.getByRole('button')).toHaveText(wrappers.map(() => 'Pressed'));
  expect(await framesAskedFor(page)).toBe(0);
});

test('a picture does not depend on what else has been in the atlas', async ({ page, showEmbeds }) => {
  const lettering = effectMarkup('metal', { variant: 'text', time: 1 });
  await showEmbeds(['beam', 'metal'], lettering + beam('time="1"'));
  const prints = await page.evaluate(() => {
    const [metal, other] = document.body.children;
    return [400, 401].map((height) => {
      other.firstElementChild.style.height = `${height}px`;
      other.draw();
      metal.draw();
      return probe.fingerprint(metal);
    });
  });
  expect(prints[1]).toBe(prints[0]);
});
