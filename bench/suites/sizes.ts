import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildEmbed } from '../../scripts/build/embeds';
import { effectIds } from '../../src/effects/registry';
import type { Case, Row } from '../harness/types';

const SMALLER = ['beam', 'metal', 'image'];
const STRIPPED = '.cache/bench-sizes';

/** For an embed that is over its goal: features, and the modules that only they need. */
const FEATURES: [id: string, features: string, modules: RegExp][] = [
  ['metal', 'text, logos and badges', /\/(artwork|plate|baker|halo\.glsl|(fill|margin)\.\w+)$/],
  ['metal', 'those and reflections', /\/(surroundings|halo\.glsl|(fill|margin|spill)\.\w+)$/],
  ['gooey', 'its menu and slider', /\/(menu|slider)$/],
  ['gooey', 'those and dragging', /\/(menu|slider|drag)$/],
  ['avatars', 'its outlines', /\/outlines$/],
  ['avatars', 'those and the inflating of a path', /\/(outlines|dome)$/],
];

const sizeOf = (path: string) => gzipSync(readFileSync(path), { level: 9 }).length / 1000;

async function measure(): Promise<Row[]> {
  const unit = 'kB gzip';
  const rows: Row[] = effectIds.map((id) => ({
    label: `embed/${id}.js, runtime included`,
    unit,
    ours: sizeOf(`dist/embed/${id}.js`),
    goal: { atMost: SMALLER.includes(id) ? 9 : 12 },
  }));
  for (const [id, features, external] of FEATURES) {
    await buildEmbed(id, STRIPPED, external);
    rows.push({ label: `embed/${id}.js without ${features}`, unit, ours: sizeOf(`${STRIPPED}/${id}.js`) });
  }
  return rows;
}

export default [{ name: 'size of each embed', runsOnce: true, run: measure }] satisfies Case[];
