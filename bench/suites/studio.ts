import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { effectIds } from '../../src/effects/registry';
import { quantile } from '../harness/report';
import type { Case } from '../harness/types';

const PREVIEW = '[data-stage=main] sheen-beam canvas';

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
        const slider = await page.getByRole('slider', { name: 'Strength' }).elementHandle();
        const frames = await page.locator(PREVIEW).evaluate(async (canvas: HTMLCanvasElement, input) => {
          const counts: number[] = [];
          for (let move = 0; move < 60; move++) {
            const before = canvas.toDataURL();
            (input as HTMLInputElement).valueAsNumber = move % 2 ? 90 : 40;
            input!.dispatchEvent(new Event('input'));
            let count = 0;
            // The timer comes after the frame's drawing.
            for (; count < 20 && canvas.toDataURL() === before; count++) {
              await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
            }
            counts.push(count);
          }
          return counts;
        }, slider);
        const label = 'Slider event to painted preview, p95';
        return [{ label, unit: 'frames', ours: quantile(frames, 0.95), goal: { atMost: 2 } }];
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
