import { effectMarkup } from '../../e2e/support/effect-markup';
import { frameCost, peerFrameCost, showOurs } from '../harness/frame-cost';
import type { Case, Goal } from '../harness/types';

type Peer = [name: Parameters<Window['scene']['showPeer']>[0], props: object, childStyle?: object];

interface Work {
  name: string;
  id: string;
  count: number;
  markup: () => string;
  peer?: Peer;
  goals: { main?: Goal; browser?: Goal };
  /** The floor also moves the real buttons, as any way of making this effect must. */
  floorMovesButtons?: boolean;
}

const FLOOR_FRAMES = 48;

const ofPeer = (main: number, browser: number) => ({ main: { ofPeer: main }, browser: { ofPeer: browser } });
const ofFloor = { main: { ofFloor: 1.5 }, browser: { ofFloor: 3 } };
const card = (width: number, height: number) => ({ width, height, borderRadius: 20, background: '#1b1b1e' });
const box = (width: number, height: number) =>
  `<div style="width:${width}px;height:${height}px;border-radius:20px;background:#1b1b1e"></div>`;

function beams(name: string, count: number, width: number, height: number, goals: Work['goals']): Work {
  const markup = () => `<sheen-beam>${box(width, height)}</sheen-beam>`;
  return {
    name: `${name}, ${width} × ${height}`,
    id: 'beam',
    count,
    markup,
    peer: ['beam', {}, card(width, height)],
    goals,
  };
}

function orbs(name: string, count: number, goals: Work['goals']): Work {
  const markup = () => '<sheen-orb state="working" size="64"></sheen-orb>';
  return {
    name,
    id: 'orb',
    count,
    markup,
    peer: ['orb', { state: 'working', size: 64, theme: 'dark' }],
    goals,
  };
}

const WORK: Work[] = [
  beams('24 beams', 24, 280, 110, ofPeer(0.33, 0.2)),
  beams('1 beam', 1, 360, 140, ofPeer(0.5, 0.75)),
  orbs('24 orbs, 64 px', 24, ofPeer(0.1, 0.5)),
  orbs('1 orb', 1, ofPeer(0.33, 1.25)),
  {
    name: '24 metal buttons, 134 × 40',
    id: 'metal',
    count: 24,
    markup: () => `<sheen-metal>${box(134, 40)}</sheen-metal>`,
    peer: ['metal', { theme: 'dark' }, card(134, 40)],
    goals: ofPeer(0.5, 0.5),
  },
  {
    name: 'Filled metal, 400 × 400',
    id: 'metal',
    count: 1,
    markup: () => `<sheen-metal variant="badge">${box(400, 400)}</sheen-metal>`,
    peer: ['liquidMetal', { shape: 'none', minPixelRatio: 1, style: { width: 400, height: 400 } }],
    goals: { browser: { ofPeer: 0.5 } },
  },
  ...(['image', 'gooey', 'voice', 'avatars'] as const).map((id) => ({
    name: `1 ${id}`,
    id,
    count: 1,
    markup: () => effectMarkup(id),
    goals: ofFloor,
  })),
  {
    name: '1 gooey, over a floor that moves its five buttons',
    id: 'gooey',
    count: 1,
    markup: () => effectMarkup('gooey'),
    goals: ofFloor,
    floorMovesButtons: true,
  },
];

export default WORK.map(({ name, id, count, markup, peer, goals, floorMovesButtons }): Case => ({
  name,
  async run({ inTab }) {
    const [ours, floor] = await inTab('bench/effects.html', async (tab) => {
      await showOurs(tab, [id], markup().repeat(count));
      const cost = await frameCost(tab);
      await tab.page.evaluate(
        (frames) => window.scene.switchToFloor(frames),
        floorMovesButtons ? FLOOR_FRAMES : 0,
      );
      return [cost, await frameCost(tab, FLOOR_FRAMES)] as const;
    });
    const theirs =
      peer &&
      (await inTab('bench/effects.html', async (tab) => {
        await tab.page.evaluate(
          ([count, [name, props, childStyle]]) => window.scene.showPeer(name, count, props, childStyle),
          [count, peer] as const,
        );
        return peerFrameCost(tab);
      }));
    return (['main', 'browser'] as const).map((thread) => ({
      label: `${name}: ${thread}`,
      unit: 'CPU ms a frame',
      ours: ours[thread],
      peer: theirs?.[thread],
      floor: floor[thread],
      goal: goals[thread],
    }));
  },
}));
