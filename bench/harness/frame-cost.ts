import type { CpuTime, Tab } from './types';

const WARM_UP = 1000;
const MEASURED = 2000;

/** CPU time for each painted frame of whatever `bench/effects.html` is showing. */
export async function frameCost({ page, cpuOf }: Tab): Promise<CpuTime> {
  const countFrames = (milliseconds: number) =>
    page.evaluate((ms) => window.scene.countFrames(ms), milliseconds);
  await countFrames(WARM_UP);
  let frames = 0;
  const { main, browser } = await cpuOf(async () => (frames = await countFrames(MEASURED)));
  return { main: main / frames, browser: browser / frames };
}

export function showOurs({ page }: Tab, ids: readonly string[], html: string): Promise<void> {
  return page.evaluate(([ids, html]) => window.scene.showOurs([...ids], html), [ids, html] as const);
}
