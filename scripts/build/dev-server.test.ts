import { resolve } from 'node:path';
import { isFileLoadingAllowed, normalizePath, resolveConfig } from 'vite';
import { expect, test } from 'vitest';

test("the development server gives out the Studio's sources, and none of the agent's data", async () => {
  const config = await resolveConfig({}, 'serve');
  const files = [
    'src/studio/main.ts',
    '.env',
    '.data/ledger.db',
    'mine/analytics.jsonl',
    'deploy/cloudflare/.dev.vars',
  ];
  expect(files.filter((file) => isFileLoadingAllowed(config, normalizePath(resolve(file))))).toEqual([
    'src/studio/main.ts',
  ]);
});
