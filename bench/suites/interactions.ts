import type { Page } from '@playwright/test';
import { manyTurns, storeTurns } from '../../e2e/chat/stored-turns';
import { effectIds, effects, type EffectId } from '../../src/effects/registry';
import { createLook } from '../../src/params/look';
import { defaultsOf } from '../../src/params/spec';
import { drag } from '../harness/drag';
import { mainTasks } from '../harness/longest-task';
import type { Bench, Case, Row } from '../harness/types';

const MOVES = 30;

interface Step {
  label: string;
  run(page: Page, presets: number): Promise<unknown>;
  /** How many times `run` does the thing. */
  count?: number;
  /** It reads all that is stored, so it may cost ten times as much. */
  grows?: boolean;
}

function manyLooks(count: number, name: string): string[] {
  const { spec, guide } = effects.beam;
  return Array.from({ length: count }, (_, at) => {
    const values = { ...defaultsOf(spec), ...guide.presets[at % guide.presets.length]!.values };
    return JSON.stringify(
      createLook('beam', { ...values, strength: 20 + (at % 80) }, { name: `${name} ${at}` }),
    );
  });
}

function storePresets(page: Page, count: number): Promise<void> {
  return page.evaluate(
    (looks) => looks.forEach((look, at) => localStorage.setItem(`sheen-studio.preset.${1e12 + at}.a`, look)),
    manyLooks(count, 'Look'),
  );
}

/** Waits until the `count`th preview in `area` has a picture, and for the frames that follow it. */
async function drawn(page: Page, area: string, count = 1): Promise<void> {
  await page
    .locator(`${area} canvas[width]:not([width="0"])`)
    .nth(count - 1)
    .waitFor({ state: 'attached' });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

// Playwright finds a role by running script in the page, which would be counted as the page's own work.
const press = (page: Page, key: string) => page.keyboard.press(key);
const dragStrength = (isBack: boolean) => (page: Page) =>
  drag(page.locator('[data-param=strength] [type=range]'), MOVES, isBack);

async function switchThroughAll(page: Page): Promise<void> {
  for (const id of [...effectIds.slice(1), effectIds[0]] as EffectId[]) {
    await press(page, String(effectIds.indexOf(id) + 1));
    await drawn(page, `[data-stage=main] sheen-${id}`);
  }
}

const STEPS: Step[] = [
  {
    label: 'Open the Studio',
    run: (page) => page.goto('./').then(() => drawn(page, 'nav', effectIds.length)),
  },
  { label: 'Switch effect, first visit', run: switchThroughAll, count: effectIds.length },
  { label: 'Switch effect, later', run: switchThroughAll, count: effectIds.length },
  { label: 'Slider move', run: dragStrength(false), count: MOVES },
  { label: 'Open the variations', run: (page) => press(page, 'v').then(() => drawn(page, '.variations', 6)) },
  { label: 'Slider move beside the variations', run: dragStrength(true), count: MOVES },
  {
    label: 'Open the presets',
    run: (page) => press(page, 'p').then(() => drawn(page, '.presets', 8)),
    grows: true,
  },
  { label: 'Slider move beside the presets', run: dragStrength(false), count: MOVES },
  {
    label: 'Import as many presets again',
    async run(page, presets) {
      const opener = page.locator('.presets [aria-label^=Import]');
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
      const buffer = Buffer.from(`[${manyLooks(presets, 'Imported')}]`);
      await chooser.setFiles({ name: 'looks.json', mimeType: 'application/json', buffer });
      await page.locator('.toast').waitFor();
    },
    grows: true,
  },
  {
    label: 'Open the chat',
    async run(page) {
      await press(page, 'a');
      await page.locator('.turn.latest').waitFor();
      // About as long as a short request takes to type.
      await page.waitForTimeout(1000);
    },
    grows: true,
  },
  {
    label: 'First request to the tuner',
    async run(page) {
      await page.locator('textarea').fill('much faster');
      await press(page, 'Enter');
      await page.locator('#tab-manual .count').waitFor();
    },
  },
  {
    label: 'Clear the chat and undo that',
    async run(page) {
      await page.locator('[aria-label="Chat options"]').click();
      await page.locator('.ui-menu .danger').click();
      await page.locator('.toast button').first().click();
      // This waits behind the Studio's own writes.
      await storeTurns(page);
    },
    grows: true,
  },
];

/** Each step's main-thread tasks. The stage is still, so that its frames are not counted. */
function walk({ inTab }: Bench, messages: number, presets: number): Promise<number[][]> {
  return inTab(
    'blank.html',
    async ({ page }) => {
      await storeTurns(page, manyTurns(messages / 2));
      await storePresets(page, presets);
      const tasks: number[][] = [];
      for (const { run } of STEPS) tasks.push(await mainTasks(page, () => run(page, presets)));
      return tasks;
    },
    { reducedMotion: 'reduce' },
  );
}

const interactions: Case = {
  name: 'Interactions',
  async run(bench) {
    const [usual, large] = [await walk(bench, 1000, 50), await walk(bench, 10_000, 500)];
    return STEPS.flatMap(({ label, count = 1, grows }, at): Row[] => {
      const each = (tasks: number[]) => tasks.reduce((sum, time) => sum + time, 0) / count;
      return [
        {
          label: `${label}, with 10,000 messages and 500 presets (the floor has a tenth)`,
          unit: 'CPU ms',
          ours: each(large[at]!),
          floor: each(usual[at]!),
          goal: { ofFloor: grows ? 10 : 1.5 },
        },
        {
          label: `${label}: longest task`,
          unit: 'CPU ms',
          ours: Math.max(...large[at]!),
          floor: Math.max(...usual[at]!),
          goal: { atMost: 50 },
        },
      ];
    });
  },
};

export default [interactions];
