import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { effectIds } from '../../src/effects/registry';
import { paintDelay } from '../harness/paint-delay';
import type { Case } from '../harness/types';

/** This is how a frame reaches its canvas. */
function noteFirstFrame(): void {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args: unknown[]) {
    if (!performance.getEntriesByName('first frame').length) performance.mark('first frame');
    Reflect.apply(drawImage, this, args);
  };
}

const firstLoad: Case = {
  name: 'Studio: JavaScript before the first preview frame',
  runsOnce: true,
  async run({ inTab }) {
    const sizes: number[] = [];
    for (const id of effectIds) {
      const files = await inTab('blank.html', async ({ page }) => {
        await page.addInitScript(noteFirstFrame);
        await page.goto(`./#/${id}`);
        await page.waitForFunction(() => performance.getEntriesByName('first frame').length);
        return page.evaluate(() => {
          const [frame] = performance.getEntriesByName('first frame');
          const loaded = performance
            .getEntriesByType('resource')
            .filter(({ startTime }) => startTime < frame!.startTime);
          return loaded.flatMap(({ name }) => /assets\/.+\.js$/.exec(name) ?? []);
        });
      });
      sizes.push(files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0));
    }
    const label = 'JavaScript before the first preview frame, for the heaviest effect';
    return [{ label, unit: 'kB gzip', ours: Math.max(...sizes) / 1000, goal: { atMost: 110 } }];
  },
};

const sliderDelay: Case = {
  name: 'Studio: slider to painted preview',
  run: ({ inTab }) =>
    inTab(
      './#/beam',
      async ({ page }) => {
        await page
          .locator('nav canvas')
          .nth(effectIds.length - 1)
          .waitFor({ state: 'attached' });
        return [
          await paintDelay(page, 'Slider event', (strength) => {
            const slider = document.querySelector<HTMLInputElement>('[data-param=strength] [type=range]')!;
            slider.valueAsNumber = strength;
            slider.dispatchEvent(new Event('input'));
          }),
        ];
      },
      // A still preview draws only when a value changes.
      { reducedMotion: 'reduce' },
    ),
};

function frameRate(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < 4000; frames++) await new Promise(requestAnimationFrame);
    return frames / 4;
  });
}

const thumbnails: Case = {
  name: 'Studio: frame rate beside the thumbnails',
  run: ({ inTab }) =>
    inTab('./#/beam', async ({ page }) => {
      await page.waitForTimeout(6000);
      const beside = await frameRate(page);
      const playing = await page.locator('nav .thumbnail:has([motion=full])').count();
      await page.locator('nav ul').evaluate((list) => (list.style.display = 'none'));
      const share = beside / (await frameRate(page));
      return [
        {
          label: 'Stage frame rate beside the thumbnails',
          unit: 'share of the rate without',
          ours: share,
          goal: { atLeast: 0.95 },
        },
        { label: 'Thumbnails that play at once', unit: 'of 7', ours: playing },
      ];
    }),
};

export default [firstLoad, sliderDelay, thumbnails];
