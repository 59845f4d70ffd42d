import type { Locator } from '@playwright/test';

/** Drags a slider from a fifth of its track to four fifths, or back, a frame for each move. */
export async function drag(slider: Locator, moves: number, isBack = false): Promise<void> {
  const { mouse } = slider.page();
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await slider.boundingBox())!;
  const [from, to] = isBack ? [0.8, 0.2] : [0.2, 0.8];
  await mouse.move(x + width * from, y + height / 2);
  await mouse.down();
  await mouse.move(x + width * to, y + height / 2, { steps: moves });
  await mouse.up();
}
