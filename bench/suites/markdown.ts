import { longestTask } from '../harness/longest-task';
import {
  fence,
  LAST_WORDS,
  list,
  mixed,
  nestedList,
  paragraph,
  quotation,
  table,
  wideTable,
} from '../harness/reply-texts';
import type { Bench, Case, Row, Tab } from '../harness/types';

type Renderer = Parameters<Window['markdown']['show']>[0];

const stream = ({ page }: Tab, text: string, tokensPerFrame: number) =>
  page.evaluate(([text, rate]) => window.markdown.stream(text, rate), [text, tokensPerFrame] as const);

async function streamWhole(tab: Tab, text: string, tokensPerFrame: number): Promise<void> {
  await stream(tab, text + LAST_WORDS, tokensPerFrame);
  await tab.page.evaluate((words) => window.markdown.finish(words), LAST_WORDS);
}

/** A first, short reply loads the renderer's fonts and highlighter. */
function withRenderer<T>({ inTab }: Bench, name: Renderer, use: (tab: Tab) => Promise<T>): Promise<T> {
  return inTab('bench/markdown.html', async (tab) => {
    const show = () => tab.page.evaluate((name) => window.markdown.show(name), name);
    await show();
    await streamWhole(tab, mixed(1) + fence(100), 10);
    await tab.page.waitForLoadState('networkidle');
    await show();
    return use(tab);
  });
}

async function compare(bench: Bench, peer: Renderer, measure: (tab: Tab) => Promise<number>) {
  const of = (name: Renderer) => withRenderer(bench, name, measure);
  return { ours: await of('ours'), peer: await of(peer), floor: await of('plain') };
}

function whole(name: string, text: string, tokensPerFrame: number, peer: Renderer, ofPeer: number): Case {
  const cost = async (tab: Tab) => (await tab.cpuOf(() => streamWhole(tab, text, tokensPerFrame))).main;
  return {
    name,
    run: async (bench) => [
      {
        label: `${name}, beside ${peer}-vue`,
        unit: 'CPU ms',
        ...(await compare(bench, peer, cost)),
        goal: { ofPeer },
      },
    ],
  };
}

type Build = (bytes: number) => string;

/** CPU ms for each further token, one a frame, once `bytes` have streamed in. */
const tokenCost = (build: Build, bytes: number) => async (tab: Tab) => {
  const TOKENS = 80;
  const text = build(bytes + TOKENS * 4);
  // Slow enough that none of it is still to be drawn when the timing starts.
  await stream(tab, text.slice(0, bytes), bytes / 200);
  const { main } = await tab.cpuOf(() => stream(tab, text.slice(bytes, bytes + TOKENS * 4), 1));
  return main / TOKENS;
};

function oneMoreToken(kind: string, build: Build): Case {
  const name = `One more token on a 10 KB ${kind}`;
  return {
    name,
    run: async (bench) => [
      {
        label: `${name}, beside markstream-vue`,
        unit: 'CPU ms',
        ...(await compare(bench, 'markstream', tokenCost(build, 10_000))),
        goal: { ofPeer: 0.5 },
      },
    ],
  };
}

function tenTimes(kind: string, build: Build): Case {
  const name = `One more token on a 100 KB ${kind} (the floor has a tenth)`;
  return {
    name,
    async run(bench) {
      const at = (bytes: number) => withRenderer(bench, 'ours', tokenCost(build, bytes));
      const [ours, floor] = [await at(100_000), await at(10_000)];
      return [{ label: name, unit: 'CPU ms', ours, floor, goal: { ofFloor: 1.5 } }];
    },
  };
}

const smoothness: Case = {
  name: 'Longest task and heap growth',
  run: (bench) =>
    withRenderer(bench, 'ours', async (tab): Promise<Row[]> => {
      const before = await tab.heap();
      const longest = await longestTask(tab.page, () => streamWhole(tab, mixed(20_000), 50));
      const growth = ((await tab.heap()) - before) / 1e6;
      return [
        { label: 'Stream 20 KB: longest task', unit: 'CPU ms', ours: longest, goal: { atMost: 16 } },
        { label: 'Stream 20 KB: heap growth', unit: 'MB', ours: growth, goal: { atMost: 3 } },
      ];
    }),
};

const hugeBlock = (kind: string, build: Build): Case => ({
  name: `Longest task of a 100 KB ${kind}`,
  run: (bench) =>
    withRenderer(bench, 'ours', async (tab) => {
      const ours = await longestTask(tab.page, () => streamWhole(tab, build(100_000), 200));
      const label = `Stream one 100 KB ${kind}: longest task`;
      return [{ label, unit: 'CPU ms', ours, goal: { atMost: 50 } }];
    }),
});

export default [
  whole('Stream 20 KB of mixed Markdown, 50 tokens a frame', mixed(20_000), 50, 'markstream', 0.5),
  smoothness,
  whole('Stream 100 KB, 492 tokens a frame', mixed(100_000), 492, 'markstream', 0.4),
  whole('One 24 KB code fence', fence(24_000), 50, 'streamdown', 0.5),
  oneMoreToken('list', list),
  oneMoreToken('table', table),
  tenTimes('paragraph', paragraph),
  tenTimes('list', list),
  tenTimes('table', table),
  tenTimes('code fence', fence),
  tenTimes('quotation', quotation),
  tenTimes('nested list', nestedList),
  tenTimes('table of five columns', wideTable),
  hugeBlock('quotation', quotation),
  hugeBlock('nested list', nestedList),
  hugeBlock('table of five columns', wideTable),
  tenTimes('reply of mixed Markdown', mixed),
] satisfies Case[];
