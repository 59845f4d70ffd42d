import type { CpuTime, Tab } from './types';

/** Our effects play this far each frame, so that a sample covers the same motion at any frame rate. */
const STEP_MS = 100;
/** Eight seconds of play: the longest cycle, which is Image's reveal and a bot's jump. */
const CYCLE_FRAMES = 80;

async function costOf({ cpuOf }: Tab, countFrames: () => Promise<number>): Promise<CpuTime> {
  let frames = 0;
  const { main, browser } = await cpuOf(async () => (frames = await countFrames()));
  return { main: main / frames, browser: browser / frames };
}

/** CPU time for each frame of our effects, or of the floor, on `bench/effects.html`. */
export async function frameCost(tab: Tab, frames = CYCLE_FRAMES): Promise<CpuTime> {
  const play = (count: number) => tab.page.evaluate((count) => window.scene.play(count), count);
  await play(Math.ceil(frames * 0.75));
  return costOf(tab, () => play(frames));
}

/** A peer keeps its own time, and may skip frames. */
export async function peerFrameCost(tab: Tab): Promise<CpuTime> {
  const countFrames = (ms: number) => tab.page.evaluate((ms) => window.scene.countFrames(ms), ms);
  await countFrames(1200);
  return costOf(tab, () => countFrames(2000));
}

export function showOurs({ page }: Tab, ids: readonly string[], html: string): Promise<void> {
  return page.evaluate(([ids, html, step]) => window.scene.showOurs([...ids], html, step), [
    ids,
    html,
    STEP_MS,
  ] as const);
}
