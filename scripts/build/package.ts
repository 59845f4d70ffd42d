import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { effectIds, type EffectId } from '../../src/effects/registry';
import { componentName } from '../../src/snippets/code';
import { COMMON_TYPES, declarationsOf } from './declarations';
import { elementApi } from './element-api';
import { buildModules, elementSource, importFrom } from './embeds';

const OUT_DIR = 'lib/embed';
const FRAMEWORKS = ['vue', 'react'] as const;

function wrapperSource(framework: string, id: EffectId, events: string[]): string {
  const name = componentName(id);
  return `${importFrom('{ wrap }', `embed/${framework}.ts`)}
    ${importFrom('renderer', `effects/${id}/render.ts`)}
    export const ${name} = wrap('${id}', '${name}', renderer, ${JSON.stringify(events)});`;
}

/**
 * Writes what package.json exports. Each component is a module of its own, which a bundler drops
 * when it is unused, since package.json declares side effects only in `elements/`.
 */
export async function buildPackage(): Promise<void> {
  const sources: Record<string, string> = {};
  const files: Record<string, string> = { 'common.d.ts': COMMON_TYPES };
  for (const id of effectIds) {
    const api = await elementApi(id);
    sources[`elements/${id}`] = elementSource(id);
    for (const framework of FRAMEWORKS)
      sources[`${framework}/${id}`] = wrapperSource(framework, id, Object.keys(api.events));
    for (const [folder, text] of Object.entries(declarationsOf(id, api)))
      files[`${folder}/${id}.d.ts`] = text;
  }
  for (const framework of FRAMEWORKS) {
    const index = (names: (id: EffectId) => string) =>
      effectIds.map((id) => `export ${names(id)} from './${framework}/${id}.js';\n`).join('');
    files[`${framework}.js`] = index((id) => `{ ${componentName(id)} }`);
    files[`${framework}.d.ts`] = index(() => '*');
  }
  // A React Server Component may import these, but must leave running them to the client.
  files['react.js'] = `'use client';\n${files['react.js']}`;

  await buildModules(sources, OUT_DIR, {
    external: [...FRAMEWORKS],
    preserveEntrySignatures: 'allow-extension',
    output: { chunkFileNames: 'chunks/[name]-[hash].js' },
  });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(OUT_DIR, name), text);
}
