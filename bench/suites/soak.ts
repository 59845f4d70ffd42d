import { effectIds, effects, type EffectId } from '../../src/effects/registry';
import { drag } from '../harness/drag';
import type { Case, Row, Tab } from '../harness/types';

declare global {
  interface Window {
    liveGlObjects?: Record<string, number>;
  }
}

const MINUTES = Number(process.env.SOAK_MINUTES ?? 30);
const REQUESTS = ['calmer', 'more intense', 'faster and warmer', 'a bit smaller', 'ocean colours', 'reset'];
const PAUSE_MS = 2500;

/** Counts those made and not deleted, so one that is left to the collector counts as a leak. */
function countGlObjects(): void {
  const live: Record<string, number> = (window.liveGlObjects = {});
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (arg?: object) => object>;
  for (const kind of ['Texture', 'Program']) {
    const [create, remove] = [gl[`create${kind}`]!, gl[`delete${kind}`]!];
    const made = new WeakSet<object>();
    live[kind] = 0;
    gl[`create${kind}`] = function () {
      const object = create.call(this);
      made.add(object);
      live[kind]!++;
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      if (made.delete(object!)) live[kind]!--;
      return remove.call(this, object);
    };
  }
}

async function visit({ page }: Tab, id: EffectId, round: number): Promise<void> {
  await page.getByRole('link', { name: effects[id].guide.label }).click();
  await page.locator(`[data-stage=main] sheen-${id}`).first().waitFor({ state: 'attached' });
  await page.getByRole('tab', { name: 'Manual controls' }).click();
  const sliders = page.getByRole('tabpanel').getByRole('slider');
  await drag(sliders.nth(round % (await sliders.count())), 8, round % 2 > 0);
  await page.getByRole('tab', { name: 'Agent' }).click();
  const request = REQUESTS[round % REQUESTS.length]!;
  await page.getByRole('textbox', { name: 'Message' }).fill(request);
  await page.keyboard.press('Enter');
  await page.waitForTimeout(PAUSE_MS);
  await page.locator('.turn.latest', { hasText: request }).waitFor();
}

async function sample({ page, heap }: Tab): Promise<Record<string, number>> {
  const bytes = await heap();
  const devtools = await page.context().newCDPSession(page);
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  const glObjects = Object.entries((await page.evaluate(() => window.liveGlObjects))!);
  return {
    'heap, in kB': Math.round(bytes / 1000),
    'DOM nodes': nodes,
    listeners: jsEventListeners,
    ...Object.fromEntries(glObjects.map(([kind, count]) => [`GL ${kind}s`, count])),
  };
}

const soak: Case = {
  name: 'Soak: switching, dragging and chatting',
  onRequest: true,
  runsOnce: true,
  run: ({ inTab }) =>
    inTab(
      'blank.html',
      async (tab) => {
        await tab.page.addInitScript(countGlObjects);
        await tab.page.goto('./');
        tab.page.setDefaultTimeout(120_000);
        const samples: Record<string, number>[] = [];
        for (const end = Date.now() + MINUTES * 60_000; Date.now() < end;) {
          for (const id of effectIds) await visit(tab, id, samples.length);
          samples.push(await sample(tab));
          console.error(`Round ${samples.length}: ${JSON.stringify(samples.at(-1))}`);
        }
        // The first third loads code and fills the caches and the chat's window.
        const third = Math.ceil(samples.length / 3);
        const [middle, last] = [samples.slice(-2 * third, -third), samples.slice(-third)];
        const peak = (part: typeof samples, key: string) => Math.max(...part.map((one) => one[key]!));
        return Object.keys(samples[0]!).map((key): Row => ({
          label: `Soak of ${MINUTES} minutes, ${samples.length * effectIds.length} turns: ${key}`,
          unit: 'peak of the last third (the floor is the middle third)',
          ours: peak(last, key),
          floor: peak(middle, key),
          goal: { ofFloor: 1.1 },
        }));
      },
      { viewport: { width: 800, height: 500 } },
    ),
};

export default [soak];
