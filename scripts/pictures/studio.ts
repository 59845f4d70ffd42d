import type { Page } from '@playwright/test';

/** The Studio after two real turns with the built-in tuner. */
export async function drawStudio(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1360, height: 860 });
  await page.goto('./#/beam');
  await page.getByRole('tab', { name: 'Agent' }).click();
  for (const [turn, request] of ['Make it pulse outside', 'Calmer, but more saturated'].entries()) {
    await page.getByRole('textbox', { name: 'Message' }).fill(request);
    await page.getByRole('button', { name: 'Send' }).click();
    await page.getByRole('button', { name: 'Copy reply' }).nth(turn).waitFor();
  }
  await page.mouse.move(0, 0);
  await page.evaluate(`document.querySelector('[data-stage=main] sheen-beam').setAttribute('time', '7.2')`);
}
