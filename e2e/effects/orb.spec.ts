import { spec } from '../../src/effects/orb/spec';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

const STATES = spec.state.options;

test.beforeEach(async ({ page, showEmbeds }) => {
  await page.addInitScript(installProbe);
  await showEmbeds(['orb'], '<sheen-orb theme="dark" size="96"></sheen-orb>');
  await page.evaluate(async () => {
    probe.takeClock();
    await probe.settle();
    window.orb = document.querySelector('sheen-orb');
    // The display's clock may or may not have drawn a frame already, so start again from a known one.
    probe.step();
    orb.currentTime = 1;
    probe.step();
    /** The box round all that is inked, as shares of the canvas: left, top, right, bottom. */
    window.inkBox = () => {
      const [pixels, side] = [probe.pixels(orb), orb.shadowRoot.querySelector('canvas').width];
      const inked = [...Array(side * side).keys()].filter((at) => pixels[at * 4 + 3] > 8);
      const [xs, ys] = [inked.map((at) => at % side), inked.map((at) => Math.floor(at / side))];
      return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1].map(
        (at) => at / side,
      );
    };
  });
});

test('the box has its size at once, even far off screen', async ({ page }) => {
  const sides = await page.evaluate(() => {
    document.body.innerHTML =
      '<p style="margin-top:9000px"><sheen-orb></sheen-orb><sheen-orb size="20"></sheen-orb>';
    return [...document.querySelectorAll('sheen-orb')].flatMap((orb) => [orb.offsetWidth, orb.offsetHeight]);
  });
  expect(sides).toEqual([64, 64, 20, 20]);
});

test('every state fills most of its box and stays inside it, small and large', async ({ page }) => {
  for (const state of STATES) {
    for (const size of [16, 64, 320]) {
      const [left, top, right, bottom] = await page.evaluate(
        (attributes) => {
          for (const [name, value] of Object.entries(attributes)) orb.setAttribute(name, value);
          orb.draw();
          return inkBox();
        },
        { state, size, time: 2.4, 'pixel-ratio': size < 64 ? 4 : 1 },
      );
      expect(right - left, `${state} at ${size}`).toBeGreaterThan(0.68);
      expect(Math.min(left, top, 1 - right, 1 - bottom), `${state} at ${size}`).toBeGreaterThan(0);
    }
  }
});

test('a morph starts where the dots are, also when interrupted, and ends on the exact form', async ({
  page,
}) => {
  const { jumps, cut, midway, arrived, exact } = await page.evaluate((states) => {
    // Paused, so that the morph is the only motion.
    orb.setAttribute('paused', '');
    // A change that shows nowhere keeps frames coming, so that the next step is as short as asked.
    orb.setAttribute('gravity-reach', '240');
    probe.step();
    const start = probe.pixels(orb);
    const jumps = [];
    let midway;
    for (const state of states.slice(1)) {
      const before = probe.pixels(orb);
      orb.setAttribute('state', state);
      probe.step(0.1);
      jumps.push(probe.distance(before, probe.pixels(orb)));
      probe.step(30, 5);
      midway ??= probe.distance(start, probe.pixels(orb));
    }
    probe.step(100, 40);
    const [arrived, cut] = [probe.fingerprint(orb), probe.distance(start, probe.pixels(orb))];
    orb.setAttribute('time', orb.currentTime);
    orb.draw();
    return { jumps, cut, midway, arrived, exact: probe.fingerprint(orb) };
  }, STATES);
  expect(Math.max(...jumps)).toBeLessThan(cut * 0.05);
  expect(midway).toBeGreaterThan(cut * 0.2);
  expect(arrived).toBe(exact);
});

test('with gravity the dots lean to the pointer, and return when it leaves', async ({ page }) => {
  const [atRest, pulled, released] = await page.evaluate(() => {
    for (const [name, value] of Object.entries({ state: 'shaping', shape: 'square', gravity: '' }))
      orb.setAttribute(name, value);
    const { right, top, height } = orb.getBoundingClientRect();
    const events = [
      new Event('none'),
      new PointerEvent('pointermove', { clientX: right + 20, clientY: top + height / 2 }),
      new PointerEvent('pointerout'),
    ];
    return events.map((event) => (dispatchEvent(event), probe.step(100, 25), inkBox()[2]));
  });
  expect(pulled).toBeGreaterThan(atRest + 0.04);
  expect(released).toBeCloseTo(atRest, 1);
  expect(released).toBeLessThan(pulled - 0.04);
});
