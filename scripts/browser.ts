import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH ?? '';
  return [chosen, findOnPath(NAMES) ?? '', ...INSTALL_PATHS, chromium.executablePath()].find(existsSync);
}

/** Software WebGL, so that pictures and timings do not depend on the machine's GPU. */
export function launchOptions(...extraArgs: string[]): LaunchOptions {
  const softwareGl = ['--use-gl=angle', '--use-angle=swiftshader-webgl', '--enable-unsafe-swiftshader'];
  return { executablePath: findBrowser(), args: [...softwareGl, '--disable-quic', ...extraArgs] };
}
