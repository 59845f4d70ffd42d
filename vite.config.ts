import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';
import { devAgent } from './scripts/build/dev-agent.ts';
import { devEmbeds } from './scripts/build/dev-embeds.ts';
import { glsl } from './scripts/build/glsl.ts';
import { sitePolicy } from './scripts/build/site-policy.ts';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  define: { __VUE_OPTIONS_API__: false },
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('sheen-') } } }),
    glsl(),
    sitePolicy(),
    devAgent(),
    devEmbeds(),
  ],
  // By default the whole checkout is served, with the ledger, the analytics and a Worker's secrets in it.
  server: { fs: { allow: ['index.html', 'src', 'node_modules', '.cache/vite'] } },
  // By default the scan fails on the benchmark's pages and misses the worker, so the page reloads as it goes.
  optimizeDeps: { entries: ['index.html', 'src/studio/export/video/encoder.ts'] },
  build: {
    target: 'es2022',
    // The policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
  },
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    exclude: ['**/*.service.test.ts'],
    testTimeout: 60_000,
  },
});
