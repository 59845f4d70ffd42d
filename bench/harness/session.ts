import { cpSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { serveStaticSite } from '../../e2e/support/static-site';
import { launchOptions } from '../../scripts/browser';
import type { Bench, CpuTime } from './types';

const SITE = '.cache/bench-site';

async function buildPages(): Promise<void> {
  const pages = readdirSync('bench/pages').filter((name) => name.endsWith('.html'));
  cpSync('dist', SITE, { recursive: true });
  await build({
    configFile: 'vite.config.ts',
    root: 'bench/pages',
    logLevel: 'error',
    define: { __VUE_OPTIONS_API__: true },
    resolve: { dedupe: ['vue'] },
    build: {
      outDir: resolve(SITE, 'bench'),
      emptyOutDir: true,
      rolldownOptions: { input: pages.map((name) => resolve('bench/pages', name)) },
    },
  });
}

export async function startSession(): Promise<Bench & { close(): Promise<void> }> {
  await buildPages();
  const site = await serveStaticSite(SITE);
  const browser = await chromium.launch(launchOptions());
  const system = await browser.newBrowserCDPSession();

  async function browserTime(): Promise<number> {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0) * 1000;
  }

  /** A new window loads pages of Chromium's own, which must not be charged to the first thing measured. */
  async function untilQuiet(): Promise<void> {
    for (let [tries, before] = [0, await browserTime()]; tries < 25; tries++) {
      await setTimeout(200);
      const now = await browserTime();
      if (now - before <= 10) return;
      before = now;
    }
  }

  const inTab: Bench['inTab'] = async (path, use, options) => {
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: { width: 1280, height: 800 },
      colorScheme: 'dark',
      bypassCSP: true,
      ...options,
    });
    // tsx names functions through a helper, which functions sent to the page still call.
    await context.addInitScript('globalThis.__name = (fn) => fn');
    const page = await context.newPage();
    page.on('pageerror', (error) => console.error(`${path}: ${error.message}`));
    await untilQuiet();
    await page.goto(path);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

    const spent = async (): Promise<CpuTime> => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return {
        main: metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000,
        browser: await browserTime(),
      };
    };
    try {
      return await use({
        page,
        async cpuOf(work) {
          const before = await spent();
          await work();
          const after = await spent();
          return { main: after.main - before.main, browser: after.browser - before.browser };
        },
        async heap() {
          await devtools.send('HeapProfiler.collectGarbage');
          return (await devtools.send('Runtime.getHeapUsage')).usedSize;
        },
      });
    } finally {
      await context.close();
    }
  };
  return { inTab, close: () => browser.close().then(site.close) };
}
