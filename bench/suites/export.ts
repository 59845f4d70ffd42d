import type { Page } from '@playwright/test';
import { effects } from '../../src/effects/registry';
import { createLook } from '../../src/params/look';
import { MAX_CORE_LENGTH } from '../../src/params/spec';
import { longestTask } from '../harness/longest-task';
import type { Case, Row } from '../harness/types';

/** The large look has ten times the pixels, and a core near the limit. */
const LOOKS = {
  usual: createLook('beam', {}),
  'ten times the size': createLook(
    'beam',
    { core: effects.beam.stockCore + '// A remark.\n'.repeat(MAX_CORE_LENGTH / 15) },
    { host: { width: 1530, height: 556 } },
  ),
};
const EXPORTS = [
  { name: 'HTML file', choices: [], button: 'HTML file' },
  { name: 'PNG at 2×', choices: ['Image'], button: 'Download PNG' },
  { name: 'WebM with alpha, 4 s at 1×', choices: ['Video', '1×'], button: 'Download WebM' },
  { name: 'MP4, 4 s at 1×', choices: ['Video', '1×', 'MP4'], button: 'Download MP4' },
];

async function timed(page: Page, label: string, work: () => Promise<unknown>): Promise<Row[]> {
  let elapsed = 0;
  const longest = await longestTask(page, async () => {
    const start = performance.now();
    await work();
    elapsed = performance.now() - start;
  });
  return [
    { label, unit: 'ms', ours: elapsed },
    { label: `${label}: longest task`, unit: 'CPU ms', ours: longest, goal: { atMost: 50 } },
  ];
}

export default Object.entries(LOOKS).map(([size, look]): Case => ({
  name: `Export, ${size}`,
  runsOnce: true,
  run: ({ inTab }) =>
    inTab(
      'blank.html',
      async ({ page }) => {
        await page.evaluate(
          (json) => localStorage.setItem('sheen-studio.look.beam', json),
          JSON.stringify(look),
        );
        await page.goto('./#/beam');
        await page.locator('[data-stage=main] canvas:not([width="0"])').waitFor();
        const dialog = page.getByRole('dialog');
        const rows = await timed(page, `Export, ${size}: open the code`, async () => {
          await page.getByRole('button', { name: 'Export' }).click();
          await dialog.getByText('gzipped').waitFor();
        });
        for (const { name, choices, button } of EXPORTS) {
          for (const choice of choices) await dialog.getByRole('radio', { name: choice }).check();
          const start = dialog.getByRole('button', { name: button });
          await start.click({ trial: true });
          const save = () => Promise.all([page.waitForEvent('download', { timeout: 0 }), start.click()]);
          rows.push(...(await timed(page, `Export, ${size}: ${name}`, save)));
        }
        return rows;
      },
      { reducedMotion: 'reduce' },
    ),
}));
