import type { BrowserContextOptions, Page } from '@playwright/test';

/** A goal is a ceiling on ours, or on its ratio to the peer or the floor; `atLeast` is a minimum. */
export type Goal = { ofPeer: number } | { ofFloor: number } | { atMost: number } | { atLeast: number };

export interface Row {
  label: string;
  unit: string;
  ours: number;
  peer?: number;
  floor?: number;
  goal?: Goal;
}

/** CPU milliseconds: the page's main thread, and every process of the browser. */
export interface CpuTime {
  main: number;
  browser: number;
}

export interface Tab {
  page: Page;
  cpuOf(work: () => Promise<unknown>): Promise<CpuTime>;
  /** Bytes in use after a collection. */
  heap(): Promise<number>;
}

export interface Bench {
  /** Opens a path in a fresh context: `./` is the production build, `bench/<name>.html` a page of ours. */
  inTab<T>(path: string, use: (tab: Tab) => Promise<T>, options?: BrowserContextOptions): Promise<T>;
}

/** A file in `suites/` exports a list of these as its default. */
export interface Case {
  name: string;
  /** Long cases run only when a filter names them. */
  onRequest?: boolean;
  /** For figures that do not vary, or take minutes. */
  runsOnce?: boolean;
  run(bench: Bench): Promise<Row[]>;
}
