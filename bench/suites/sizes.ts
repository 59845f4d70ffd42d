import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildModules, importFrom } from '../../scripts/build/embeds';
import { effectIds } from '../../src/effects/registry';
import type { Case, Row } from '../harness/types';

const SMALLER = ['beam', 'metal', 'image'];
const FLOORS = '.cache/bench-sizes';

const sizeOf = (path: string) => gzipSync(readFileSync(path), { level: 9 }).length / 1000;

/** The runtime with the effect's parameters and shaders, and none of the code that drives them. */
async function floorOf(id: string): Promise<number> {
  const files = readdirSync(`src/effects/${id}`, { recursive: true, encoding: 'utf8' });
  const shaders = files.filter((file) => /\.(glsl|vert|frag)$/.test(file));
  const source = [
    importFrom('{ defineElement }', 'embed/element.ts'),
    importFrom('{ spec }', `effects/${id}/spec.ts`),
    importFrom('{ stockCore }', `effects/${id}/core.ts`),
    ...shaders.map((file, at) => importFrom(`shader${at}`, `effects/${id}/${file}`)),
    `defineElement('${id}', { spec, stockCore, shaders: [${shaders.map((_, at) => `shader${at}`)}] });`,
  ];
  await buildModules({ [id]: source.join('\n') }, FLOORS);
  return sizeOf(`${FLOORS}/${id}.js`);
}

const rowOf = async (id: string): Promise<Row> => ({
  label: `embed/${id}.js, runtime included`,
  unit: 'kB gzip',
  ours: sizeOf(`dist/embed/${id}.js`),
  floor: await floorOf(id),
  goal: { atMost: SMALLER.includes(id) ? 9 : 12 },
});

export default [
  { name: 'size of each embed', runsOnce: true, run: () => Promise.all(effectIds.map(rowOf)) },
] satisfies Case[];
