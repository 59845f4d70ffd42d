import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { effectIds } from '../../src/effects/registry';
import type { Case } from '../harness/types';

const SMALLER = ['beam', 'metal', 'image'];

export default [
  {
    name: 'size of each embed',
    runsOnce: true,
    run: async () =>
      effectIds.map((id) => ({
        label: `embed/${id}.js, runtime included`,
        unit: 'kB gzip',
        ours: gzipSync(readFileSync(`dist/embed/${id}.js`), { level: 9 }).length / 1000,
        goal: { atMost: SMALLER.includes(id) ? 9 : 12 },
      })),
  },
] satisfies Case[];
