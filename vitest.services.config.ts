import { defineConfig } from 'vitest/config';

/** The tests that start Redis, nginx or workerd, or install the package. */
export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    include: ['src/**/*.service.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    env: {
      WRANGLER_SEND_METRICS: 'false',
      CLOUDFLARE_CF_FETCH_ENABLED: 'false',
      WRANGLER_HIDE_BANNER: 'true',
    },
  },
});
