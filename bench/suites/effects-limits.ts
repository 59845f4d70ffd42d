import { effectMarkup } from '../../e2e/support/effect-markup';
import { TYPES } from '../../src/effects/avatars/spec';
import { effectIds, effects, type EffectId } from '../../src/effects/registry';
import { defaultsOf, type Values } from '../../src/params/spec';
import { frameCost, showOurs } from '../harness/frame-cost';
import { longestTask } from '../harness/longest-task';
import type { Case, Row, Tab } from '../harness/types';

const PAGE = 'bench/effects.html';
const STAGE = { width: 760, height: 560 };
/** The same at both sizes, so that both cover the same motion. */
const DEAREST_FRAMES = 12;
const DENSE = { deviceScaleFactor: 2 };

/** The variant of each effect that does the most work. */
const DEAREST: Partial<Record<EffectId, Values>> = {
  beam: { size: 'pulse-outside' },
  orb: { state: 'composing', dots: 2 },
  metal: { variant: 'logo' },
  gooey: { effect: 'melt' },
  voice: { look: 'lines', linePattern: 'grid' },
  image: { preset: 'sweep-gradient', revealDelay: 0 },
  avatars: { state: 'working', whirl: true, face: 'mouth' },
};

function stageMarkup(id: EffectId): string {
  const markup = effectMarkup(id, DEAREST[id], STAGE);
  // These take their size from a parameter or from their cards, so they are drawn finer instead.
  if (!['orb', 'avatars', 'gooey'].includes(id)) return markup;
  const { spec, guide } = effects[id];
  const { width, height } = guide.host({ ...defaultsOf(spec), ...DEAREST[id] });
  const pixelRatio = 2 * Math.min(STAGE.width / width, STAGE.height / height);
  return effectMarkup(id, { ...DEAREST[id], pixelRatio });
}

const dearest = (id: EffectId): Case => ({
  name: `dearest ${id}`,
  run: ({ inTab }) =>
    inTab(
      PAGE,
      async (tab) => {
        const measure = async (html: string) => {
          await showOurs(tab, [id], html);
          const cost = await frameCost(tab, DEAREST_FRAMES);
          return { ...cost, pixels: await tab.page.evaluate(() => window.scene.pixels()) };
        };
        const usual = await measure(effectMarkup(id, DEAREST[id]));
        const stage = await measure(stageMarkup(id));
        const [label, unit] = [`Dearest ${id} at ratio 2`, 'CPU ms a frame'];
        return [
          { label: `${label}, usual size: browser`, unit, ours: usual.browser },
          { label: `${label}, stage size: browser`, unit, ours: stage.browser },
          { label: `${label}, stage size: main`, unit, ours: stage.main, goal: { atMost: 50 } },
          {
            label: `${label}: growth in cost over growth in pixels`,
            unit: '×',
            ours: stage.browser / usual.browser / (stage.pixels / usual.pixels),
            goal: { atMost: 1 },
          },
        ];
      },
      DENSE,
    ),
});

const mixed = (count: number, values: Values = {}) =>
  Array.from({ length: count }, (_, at) => effectMarkup(effectIds[at % effectIds.length]!, values)).join('');

const RESTING = {
  'Off screen': () => `<div style="margin-top:3000px">${mixed(effectIds.length)}</div>`,
  Paused: () => mixed(effectIds.length, { paused: true, pixelRatio: 0.25 }),
  Hidden: () => `<div hidden>${mixed(effectIds.length)}</div>`,
};

async function restingRows(tab: Tab): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, markup] of Object.entries(RESTING)) {
    await showOurs(tab, effectIds, markup());
    await tab.page.evaluate(() => window.scene.play(30));
    const ours = await tab.page.evaluate(() => window.scene.framesAskedFor(30));
    rows.push({ label: `${name}, all seven effects`, unit: 'frames asked for', ours, goal: { atMost: 0 } });
  }
  return rows;
}

async function crowdRows(tab: Tab): Promise<Row[]> {
  await showOurs(tab, effectIds, mixed(100));
  const { contexts, drawn } = await tab.page.evaluate(() => window.scene.drawAll());
  return [
    { label: '100 mixed effects: contexts', unit: 'contexts', ours: contexts, goal: { atMost: 1 } },
    { label: '100 mixed effects: drawn', unit: 'effects', ours: drawn, goal: { atLeast: 100 } },
  ];
}

/** Children that the page itself keeps moving. */
function gooeyCrowd(count: number): string {
  const child = (at: number) =>
    `<div style="width:36px;height:36px;border-radius:18px;background:hsl(${at * 47} 80% 60%);animation:sway .6s ${-at * 0.6}s infinite alternate"></div>`;
  const style = `display:flex;flex-wrap:wrap;gap:14px;width:${Math.ceil(Math.sqrt(count)) * 50}px`;
  const children = Array.from({ length: count }, (_, at) => child(at)).join('');
  return `<sheen-gooey effect="melt" style="${style}">${children}</sheen-gooey><style>@keyframes sway{to{translate:14px}}</style>`;
}

const tenfold = (name: string, id: EffectId, usual: number, markup: (count: number) => string): Case => ({
  name: `ten times the ${name}`,
  run: ({ inTab }) =>
    inTab(PAGE, async (tab) => {
      const measure = (count: number) => showOurs(tab, [id], markup(count)).then(() => frameCost(tab, 24));
      const [few, many] = [await measure(usual), await measure(usual * 10)];
      const label = `${usual * 10} ${name} (the floor has ${usual}): main`;
      return [{ label, unit: 'CPU ms a frame', ours: many.main, floor: few.main, goal: { ofFloor: 10 } }];
    }),
});

const bake = (name: string, id: EffectId, markup: () => string): Case => ({
  name: `first frame of ${name}`,
  run: ({ inTab }) =>
    inTab(
      PAGE,
      async (tab) => {
        await showOurs(tab, [id], '');
        const ours = await longestTask(tab.page, async () => {
          await showOurs(tab, [id], markup());
          await tab.page.evaluate(() => window.scene.play(30));
        });
        return [{ label: `Showing ${name}: longest task`, unit: 'CPU ms', ours, goal: { atMost: 50 } }];
      },
      DENSE,
    ),
});

export default [
  { name: 'at rest', runsOnce: true, run: ({ inTab }) => inTab(PAGE, restingRows) },
  { name: '100 mixed', runsOnce: true, run: ({ inTab }) => inTab(PAGE, crowdRows) },
  ...effectIds.map(dearest),
  tenfold('small orbs', 'orb', 24, (count) => effectMarkup('orb', { size: 24 }).repeat(count)),
  tenfold('small bots', 'avatars', 24, (count) => effectMarkup('avatars', { size: 24 }).repeat(count)),
  tenfold('melting children', 'gooey', 8, gooeyCrowd),
  bake('a 700 px logo', 'metal', () =>
    effectMarkup('metal', { variant: 'logo' }, { width: 700, height: 700 }),
  ),
  bake('18 bots', 'avatars', () => TYPES.map((type) => effectMarkup('avatars', { type, size: 64 })).join('')),
  bake('20 metal headings', 'metal', () =>
    Array.from({ length: 20 }, (_, at) =>
      effectMarkup('metal', { variant: 'text' }, { width: 220, height: 60, text: `Title ${at}` }),
    ).join(''),
  ),
  bake('a still 700 px logo', 'metal', () =>
    effectMarkup('metal', { variant: 'logo', motion: 'reduced' }, { width: 700, height: 700 }),
  ),
] satisfies Case[];
