import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 800 }, colorScheme: 'dark' },
});
