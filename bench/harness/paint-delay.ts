import type { Page } from '@playwright/test';
import { quantile } from './report';
import type { Row } from './types';

/** How many frames a still Beam takes to show a new strength. `setStrength` runs in the page. */
export async function paintDelay(page: Page, label: string, setStrength: (to: number) => void): Promise<Row> {
  const change = await page.evaluateHandle<[typeof setStrength]>(`[${setStrength}]`);
  const frames = await page
    .locator('[data-stage=main] sheen-beam canvas')
    .evaluate(async (canvas: HTMLCanvasElement, [change]) => {
      const counts: number[] = [];
      for (let move = 0; move < 60; move++) {
        const before = canvas.toDataURL();
        await new Promise((resolve) => setTimeout(resolve, Math.random() * 16));
        change(move % 2 ? 90 : 40);
        let count = 0;
        // The timer comes after the frame's drawing.
        for (; count < 20 && canvas.toDataURL() === before; count++) {
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        }
        counts.push(count);
      }
      return counts;
    }, change);
  return {
    label: `${label} to painted preview, p95`,
    unit: 'frames',
    ours: quantile(frames, 0.95),
    goal: { atMost: 2 },
  };
}
