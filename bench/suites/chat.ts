import { manyTurns, SAMPLE_TURN, storeTurns } from '../../e2e/chat/stored-turns';
import { longestTask } from '../harness/longest-task';
import { paintDelay } from '../harness/paint-delay';
import { LAST_WORDS, mixed } from '../harness/reply-texts';
import type { Bench, Case, Tab } from '../harness/types';

declare global {
  interface Window {
    /** There while a turn is running. */
    emit?(...events: object[]): void;
  }
}

/** Stands in for the server inside the page, so that events arrive exactly when a case says. */
function fakeAgent(): void {
  const realFetch = window.fetch;
  window.fetch = async (address, init) => {
    if (String(address).endsWith('config.json')) return Response.json({ agentUrl: '.' });
    if (init?.method === 'DELETE') {
      delete window.emit;
      return new Response();
    }
    if (!String(address).endsWith('studio/chat')) return realFetch(address, init);
    let id = 0;
    const frame = (event: object) => `id: ${++id}\ndata: ${JSON.stringify(event)}\n\n`;
    const body = new ReadableStream({
      start(stream) {
        init?.signal?.addEventListener('abort', () => stream.error(init.signal!.reason));
        window.emit = (...events) => stream.enqueue(new TextEncoder().encode(events.map(frame).join('')));
      },
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
}

/** The Studio's Agent tab, below this many stored messages. */
function inChat<T>({ inTab }: Bench, messages: number, isStill: boolean, use: (tab: Tab) => Promise<T>) {
  const open = async (tab: Tab) => {
    await storeTurns(tab.page, manyTurns(messages / 2));
    await tab.page.addInitScript(fakeAgent);
    await tab.page.goto('./#/beam');
    await tab.page.getByRole('tab', { name: 'Agent' }).click();
    await ask(tab);
    await stream(tab, mixed(1), 10);
    return use(tab);
  };
  return inTab('blank.html', open, { reducedMotion: isStill ? 'reduce' : 'no-preference' });
}

async function ask({ page }: Tab): Promise<void> {
  await page.getByRole('textbox', { name: 'Message' }).fill('calmer');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.emit);
}

/** Gives the frames a second meanwhile. With no tokens a frame it only counts, for 100 frames. */
function stream({ page }: Tab, text: string, tokensPerFrame: number): Promise<number> {
  return page.evaluate(
    async ([text, rate]) => {
      const tokens = (text.match(/.{1,4}/gs) ?? []).map((text) => ({ type: 'text', text }));
      const frames = rate ? Math.ceil(tokens.length / rate) : 100;
      const start = performance.now();
      for (let frame = 0; frame < frames; frame++) {
        if (rate) setTimeout(() => window.emit!(...tokens.splice(0, rate)));
        await new Promise(requestAnimationFrame);
      }
      return (frames * 1000) / (performance.now() - start);
    },
    [text, tokensPerFrame] as const,
  );
}

const belowHistory: Case = {
  name: 'Streaming below 10,000 messages',
  async run(bench) {
    const cost = async (tab: Tab) => (await tab.cpuOf(() => stream(tab, mixed(20_000), 50))).main;
    const [ours, floor] = [await inChat(bench, 10_000, true, cost), await inChat(bench, 0, true, cost)];
    const label = 'Stream 20 KB below 10,000 messages (the floor is an empty chat)';
    return [{ label, unit: 'CPU ms', ours, floor, goal: { ofFloor: 1.25 } }];
  },
};

const scrolling: Case = {
  name: 'Scrolling 10,000 messages',
  run: (bench) =>
    inChat(bench, 10_000, true, async ({ page, cpuOf }) => {
      const FRAMES = 120;
      const scroll = () =>
        page.getByRole('log').evaluate(async (log, frames) => {
          for (let frame = 0; frame < frames; frame++) {
            log.scrollTop -= 60;
            await new Promise(requestAnimationFrame);
          }
        }, FRAMES);
      const label = 'Scroll up 10,000 messages, 60 px a frame';
      return [
        { label, unit: 'CPU ms a frame', ours: (await cpuOf(scroll)).main / FRAMES },
        {
          label: `${label}: longest task`,
          unit: 'CPU ms',
          ours: await longestTask(page, scroll),
          goal: { atMost: 50 },
        },
      ];
    }),
};

const longReply = (kilobytes: number): Case => ({
  name: `Opening a stored reply of ${kilobytes} KB`,
  run: ({ inTab }) =>
    inTab(
      'blank.html',
      async ({ page }) => {
        await storeTurns(page, [{ ...SAMPLE_TURN, reply: `${mixed(kilobytes * 1000)}\n\n> ${LAST_WORDS}` }]);
        await page.goto('./#/beam');
        await page.locator('[data-stage=main] canvas:not([width="0"])').waitFor();
        const ours = await longestTask(page, async () => {
          await page.keyboard.press('a');
          await page.waitForFunction(
            (words) => document.querySelector('.markdown')?.textContent.endsWith(words),
            LAST_WORDS,
          );
        });
        const label = `Open a chat at a reply of ${kilobytes} KB: longest task`;
        return [{ label, unit: 'CPU ms', ours, goal: { atMost: 50 } }];
      },
      { reducedMotion: 'reduce' },
    ),
});

const frameRate: Case = {
  name: 'Preview frame rate while a reply streams',
  run: (bench) =>
    inChat(bench, 0, false, async (tab) => {
      await tab.page.evaluate(() => {
        window.emit!({ type: 'done' });
        delete window.emit;
      });
      // The thumbnails find their number meanwhile.
      await tab.page.waitForTimeout(4000);
      const idle = await stream(tab, '', 0);
      await ask(tab);
      const streaming = await stream(tab, mixed(20_000), 50);
      const label = 'Preview frame rate while a reply streams, 50 tokens a frame';
      return [{ label, unit: 'share of the idle rate', ours: streaming / idle, goal: { atLeast: 0.95 } }];
    }),
};

const patchDelay: Case = {
  name: 'Patch to painted preview',
  run: (bench) =>
    // A still preview draws only when a value changes.
    inChat(bench, 0, true, async ({ page }) => [
      await paintDelay(page, 'Patch event', (strength) =>
        window.emit!({ type: 'params', patch: { strength } }),
      ),
    ]),
};

const stopDelay: Case = {
  name: 'Stop',
  run: (bench) =>
    inChat(bench, 10_000, false, async (tab) => {
      const delays: number[] = [];
      for (let turn = 0; turn < 10; turn++) {
        await stream(tab, mixed(5000), 50);
        delays.push(await tab.page.evaluate(timeStop));
        await ask(tab);
      }
      const label =
        'Stop, below 10,000 messages: until the server is told and “Stopped.” is painted, worst of 10';
      return [{ label, unit: 'ms', ours: Math.max(...delays), goal: { atMost: 200 } }];
    }),
};

async function timeStop(): Promise<number> {
  const start = performance.now();
  document.querySelector<HTMLElement>('[aria-label=Stop]')!.click();
  for (let frame = 0; frame < 300; frame++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (!window.emit && document.querySelector('.latest .ending')) return performance.now() - start;
  }
  throw new Error('The turn never stopped.');
}

export default [belowHistory, scrolling, longReply(10), longReply(100), frameRate, patchDelay, stopDelay];
