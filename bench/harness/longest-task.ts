import type { Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** CPU time, in µs. */
  tdur?: number;
  args?: { name?: string };
}

/** The CPU ms of each task on a page's main thread while `work` runs. */
export async function mainTasks(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['-*', 'disabled-by-default-devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)));
  return tasks.map(({ tdur = 0 }) => tdur / 1000);
}

export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  return (await mainTasks(page, work)).reduce((longest, time) => Math.max(longest, time), 0);
}
