import { effectMarkup } from '../support/effect-markup';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const box = (id, left, top, style = '') =>
  `<div id="${id}" style="position:absolute;left:${left}px;top:${top}px;width:40px;height:40px;border-radius:20px;${style}"></div>`;
const plain = (children, attributes = '') =>
  `<sheen-gooey gloss="0" ${attributes} style="width:400px;height:240px">${children}</sheen-gooey>`;
const byHand = (values = {}) => effectMarkup('gooey', values).replaceAll('data-autoplay=""', '');

/** The liquid's colour under an element's centre, or this far from it. */
const liquidAt = (page, selector, [dx, dy] = [0, 0]) =>
  page.locator(selector).evaluate(
    (element, [dx, dy]) => {
      const canvas = element.closest('sheen-gooey').shadowRoot.querySelector('canvas');
      const [inner, outer] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
      if (!canvas.width) return [];
      const scale = canvas.width / outer.width;
      const [x, y] = [inner.x + inner.width / 2 + dx - outer.x, inner.y + inner.height / 2 + dy - outer.y];
      return [...canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data];
    },
    [dx, dy],
  );
const comesToRest = (page) => expect.poll(() => page.evaluate(() => probe.framesAskedFor())).toBe(0);

test.beforeEach(({ page }) => page.addInitScript(installProbe));

test('near children are joined by a neck, and distant ones are not', async ({ page, showEmbeds }) => {
  await showEmbeds(['gooey'], plain(box('a', 40, 40) + box('b', 86, 40) + box('c', 166, 40), 'fill="#f00"'));
  await expect.poll(() => liquidAt(page, '#a', [23, 0])).toEqual(RED);
  expect((await liquidAt(page, '#b', [40, 0]))[3]).toBe(0);
});

test('it follows a child however it is moved, and rests in between', async ({ page, showEmbeds }) => {
  await showEmbeds(
    ['gooey'],
    plain(box('a', 10, 10, 'background:red;transition:translate .2s,background .2s')),
  );
  const moves = [
    () => (a.style.left = '90px'),
    () => (a.style.translate = '0 90px'),
    () =>
      a
        .animate({ transform: 'translateX(90px)' }, { delay: 200, duration: 200, fill: 'forwards' })
        .finished.then(() => {}),
    () => {
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync('#a{margin-left:90px}');
    },
    () => (a.style.left = '400px'),
  ];
  await expect.poll(() => liquidAt(page, '#a')).toEqual(RED);
  for (const move of moves) {
    await comesToRest(page);
    await page.evaluate(move);
    await expect
      .poll(() => page.evaluate(() => a.getAnimations().some((it) => it.playState === 'running')))
      .toBe(false);
    await expect.poll(() => liquidAt(page, '#a')).toEqual(RED);
  }
  await page.evaluate(() => (a.style.background = 'oklch(0.452 0.3133 264.05)'));
  await expect.poll(() => liquidAt(page, '#a')).toEqual(BLUE);
  await comesToRest(page);
});

test('it follows turned, added and removed children, in any number', async ({ page, showEmbeds }) => {
  const crowd = Array.from({ length: 24 }, (_, at) =>
    box(`c${at}`, (at % 8) * 44, 100 + Math.floor(at / 8) * 44),
  );
  await showEmbeds(
    ['gooey'],
    plain(box('bar', 100, 10, 'width:90px;height:16px;rotate:90deg'), 'fill="#f00"'),
  );
  await expect.poll(() => liquidAt(page, '#bar', [0, 30])).toEqual(RED);
  expect((await liquidAt(page, '#bar', [30, 0]))[3]).toBe(0);

  await page.evaluate((html) => (bar.outerHTML = html), crowd.join(''));
  await expect.poll(() => liquidAt(page, '#c23')).toEqual(RED);
  for (const at of [0, 11, 22]) expect(await liquidAt(page, `#c${at}`, [22, 0])).toEqual(RED);
  await page.evaluate(() => document.body.firstElementChild.replaceChildren());
  await expect.poll(() => page.evaluate(() => probe.ink(document.body.firstElementChild))).toBe(0);
});

test('a child gets its own background back when the effect goes', async ({ page, showEmbeds }) => {
  await showEmbeds(['gooey'], plain(box('a', 10, 10, 'background:red')));
  await expect(page.locator('#a')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await page.evaluate(() => document.body.append(a));
  await expect(page.locator('#a')).toHaveCSS('background-color', 'rgb(255, 0, 0)');
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`the menu works by pointer and keyboard with no script (motion: ${reducedMotion})`, async ({
    page,
    showEmbeds,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await showEmbeds(['gooey'], byHand({ morphDuration: 160 }));
    const [toggle, note] = [page.getByLabel('Add'), page.getByLabel('Note')];
    await expect(note).toBeHidden();
    await toggle.press('Enter');
    await expect(note).toHaveCSS('opacity', '1');
    await page.keyboard.press('Tab');
    await expect(note).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(toggle).toBeFocused();
    await expect(note).toBeHidden();

    await note.evaluate((button) => (button.onclick = () => (document.title = 'chosen')));
    await toggle.click();
    await comesToRest(page);
    await note.click();
    await expect(page).toHaveTitle('chosen');
    await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  });
}

test('the thumb plays until touched, and then follows its range input', async ({ page, showEmbeds }) => {
  await showEmbeds(['gooey'], effectMarkup('gooey', { effect: 'move', moveSpringiness: 1, moveWobble: 0 }));
  await expect.poll(() => page.evaluate(() => probe.framesAskedFor())).toBeGreaterThan(0);
  const [range, thumb] = [page.getByRole('slider'), page.locator('[data-gooey=thumb]')];
  await range.press('Home');
  await comesToRest(page);
  expect((await thumb.boundingBox()).x).toBeCloseTo((await range.boundingBox()).x, 0);
});

test('a card is dragged within its group, and moved by the arrow keys', async ({ page, showEmbeds }) => {
  await showEmbeds(['gooey'], byHand({ effect: 'bend' }));
  const [card, group] = [
    page.locator('[data-gooey=drag]'),
    await page.locator('[data-gooey=group]').boundingBox(),
  ];
  await comesToRest(page);
  await card.hover();
  await page.mouse.down();
  await page.mouse.move(0, 0, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => card.boundingBox()).toMatchObject({ x: group.x + 24, y: group.y });
});

for (const effect of ['morph', 'move', 'bend', 'melt']) {
  test(`${effect}: a held time gives the pose that playing reaches, even after a touch`, async ({
    page,
    showEmbeds,
  }) => {
    await showEmbeds(['gooey'], plain(''));
    const gaps = await page.evaluate(
      async (html) => {
        probe.takeClock();
        document.body.innerHTML = html + html;
        const [live, held] = document.body.children;
        const places = (element) =>
          [...element.firstElementChild.children].flatMap((child) => {
            const [inner, outer] = [child.getBoundingClientRect(), element.getBoundingClientRect()];
            return [inner.x - outer.x, inner.y - outer.y];
          });
        await probe.settle();
        held.dispatchEvent(new PointerEvent('pointerdown'));
        const start = (probe.step(), places(live));
        return [20, 55].map((frames) => {
          probe.step(16, frames);
          held.setAttribute('time', live.currentTime);
          held.draw();
          const furthest = (other) =>
            Math.max(...places(live).map((value, at) => Math.abs(value - other[at])));
          return { fromHeld: furthest(places(held)), fromStart: furthest(start) };
        });
      },
      effectMarkup('gooey', { effect }),
    );
    for (const { fromHeld } of gaps) expect(fromHeld).toBeLessThan(1);
    expect(gaps[1].fromStart).toBeGreaterThan(10);
  });
}
