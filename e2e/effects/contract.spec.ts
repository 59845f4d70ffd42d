import { effectIds, effects } from '../../src/effects/registry';
import { enablingPatch } from '../../src/params/conditions';
import { defaultsOf } from '../../src/params/spec';
import { effectMarkup } from '../support/effect-markup';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

const HELD_TIMES = [0.7, 2.3, 0.25, 4.6, 8.3, 13.1];
/** Valid as a name and as an outline. */
const SAMPLE_TEXT = 'M10 90 L50 5 L90 90 Z';

/** The stock core with its result flattened to a constant, whatever its signature. */
function constantCore(stockCore) {
  const [signature, type] = /(\w+) core\([^)]*\)/.exec(stockCore);
  return `${stockCore.replace(' core(', ' stockCore(')}\n${signature} { return ${type}(0.4); }`;
}

function otherValues(param, stockCore) {
  switch (param.kind) {
    case 'range':
      return [param.max - param.default > param.default - param.min ? param.max : param.min];
    case 'choice':
      return param.options.filter((option) => option !== param.default);
    case 'toggle':
      return [!param.default];
    case 'color':
      return ['#d81b60'];
    case 'colors':
      return [['#d81b60', '#00c853']];
    default:
      return [param.kind === 'code' ? constantCore(stockCore) : SAMPLE_TEXT];
  }
}

/** Runs in the page: whether two pieces of markup ever paint differently. */
async function everDiffer([markups, heldTimes]) {
  const mount = async () => {
    document.body.innerHTML = markups
      .map((html) => `<div style="position:fixed;top:90px;left:90px">${html}</div>`)
      .join('');
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    return [...document.body.children].map((wrapper) => wrapper.firstElementChild);
  };
  const differ = ([a, b]) => probe.fingerprint(a) !== probe.fingerprint(b);

  let elements = await mount();
  for (const time of heldTimes) {
    for (const element of elements) {
      element.setAttribute('time', time);
      element.draw();
    }
    if (differ(elements)) return true;
  }

  // What only motion or a hand can show: play both on one clock, with the pointer circling them.
  elements = await mount();
  await probe.settle();
  const box = elements[0].getBoundingClientRect();
  for (let frame = 0; frame < 120; frame++) {
    const clientX = box.x + box.width * (0.5 + 0.7 * Math.cos(frame / 4) * (1 + frame / 40));
    const clientY = box.y + box.height * (0.5 + 0.4 * Math.sin(frame / 4));
    dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
    probe.step(80);
    if (differ(elements)) return true;
  }
  return false;
}

for (const id of effectIds) {
  const { spec, stockCore } = effects[id];

  test.describe(id, () => {
    test.beforeEach(async ({ page, showEmbeds }) => {
      await page.addInitScript(installProbe);
      await showEmbeds([id], effectMarkup(id));
      await page.evaluate(() => (probe.takeClock(), probe.settle()));
    });

    test('each parameter changes the pixels, in a state where it applies', async ({ page }) => {
      const warnings = [];
      page.on('console', (message) => message.text().startsWith('<sheen-') && warnings.push(message.text()));
      const withoutEffect = [];
      for (const [key, param] of Object.entries(spec)) {
        const state = enablingPatch(spec, defaultsOf(spec), key);
        for (const value of otherValues(param, stockCore)) {
          const markups = [effectMarkup(id, state), effectMarkup(id, { ...state, [key]: value })];
          if (!(await page.evaluate(everDiffer, [markups, HELD_TIMES])))
            withoutEffect.push(`${key}=${value}`);
        }
      }
      expect(withoutEffect).toEqual([]);
      expect(warnings).toEqual([]);
    });

    test('the same look at the same time gives the same pixels, whatever came before', async ({ page }) => {
      const prints = await page.evaluate((html) => {
        document.body.innerHTML = html + html;
        const [fresh, used] = document.body.children;
        const at = (element, time) => (
          element.setAttribute('time', time),
          element.draw(),
          probe.fingerprint(element)
        );
        for (const time of [9.1, 0.2, 86_400]) at(used, time);
        return [at(fresh, 1.5), at(used, 1.5), at(used, 2.1)];
      }, effectMarkup(id));
      expect(prints[1]).toBe(prints[0]);
      expect(prints[2]).not.toBe(prints[0]);
    });

    test('reduced motion shows a still frame that is not empty, in both themes', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      for (const theme of ['dark', 'light']) {
        const { ink, prints } = await page.evaluate(
          async (html) => {
            document.body.innerHTML = html;
            const element = document.body.firstElementChild;
            await probe.settle();
            const prints = [1, 8].map((frames) => (probe.step(50, frames), probe.fingerprint(element)));
            return { ink: probe.ink(element), prints };
          },
          effectMarkup(id, { theme }),
        );
        expect(ink).toBeGreaterThan(20);
        expect(prints[1]).toBe(prints[0]);
      }
    });

    test('a lost context comes back with the same picture', async ({ page }) => {
      const [before, after] = await page.evaluate(async () => {
        const element = document.body.firstElementChild;
        element.setAttribute('time', '1.2');
        const canvas = element.draw();
        const before = probe.fingerprint(element);
        const { gl } = probe.runtime().gpu;
        const control = gl.getExtension('WEBGL_lose_context');
        const next = (type) =>
          new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve)));
        await Promise.all([next('webglcontextlost'), control.loseContext()]);
        canvas.getContext('2d').clearRect(0, 0, canvas.width, canvas.height);
        probe.step();
        await Promise.all([next('webglcontextrestored'), control.restoreContext()]);
        probe.step();
        return [before, probe.fingerprint(element)];
      });
      expect(after).toBe(before);
    });

    test('a day in, a frame moves as little as at the start', async ({ page }) => {
      const [early, late] = await page.evaluate(() => {
        const element = document.body.firstElementChild;
        const at = (time) => (element.setAttribute('time', time), element.draw(), probe.pixels(element));
        return [0, 86_400].map((start) =>
          [0.2, 0.5, 0.9, 1.4, 2, 2.7, 3.5].map((time) =>
            probe.distance(at(start + time), at(start + time + 0.002)),
          ),
        );
      });
      // A clock too coarse for 2 ms gives mostly repeated frames, with a leap between them.
      const moved = (steps) => steps.filter((step) => step > 0).length;
      expect(moved(late)).toBeGreaterThanOrEqual(Math.ceil(moved(early) * 0.6));
      expect(Math.max(...late)).toBeLessThan(Math.max(...early) * 8);
    });
  });
}
