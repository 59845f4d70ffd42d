import { resolve } from 'node:path';
import { build, type Rolldown } from 'vite';
import { glConstants } from './gl-constants.ts';
import { glsl } from './glsl.ts';
import { innerNames } from './inner-names.ts';

const PREFIX = 'entry:';

export const importFrom = (binding: string, path: string) =>
  `import ${binding} from ${JSON.stringify(resolve('src', path))};`;

/** The module that defines `<sheen-<id>>`. */
export const elementSource = (id: string) => `${importFrom('{ defineElement }', 'embed/element.ts')}
  ${importFrom('renderer', `effects/${id}/render.ts`)}
  defineElement('${id}', renderer);`;

/** Bundles each of `sources` into `<outDir>/<its key>.js`. What they have in common goes in shared chunks. */
export async function buildModules(
  sources: Record<string, string>,
  outDir: string,
  options: Rolldown.RolldownOptions & { output?: Rolldown.OutputOptions } = {},
): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [
      glsl({ minifyCores: true }),
      glConstants(),
      {
        name: 'generated-entries',
        resolveId: (id) => (id.startsWith(PREFIX) ? '\0' + id : undefined),
        load: (id) => (id.startsWith('\0' + PREFIX) ? sources[id.slice(PREFIX.length + 1)] : undefined),
      },
    ],
    build: {
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        ...options,
        input: Object.fromEntries(Object.keys(sources).map((name) => [name, PREFIX + name])),
        output: { entryFileNames: '[name].js', topLevelVar: false, ...options.output },
      },
    },
  });
}

/** Writes `<outDir>/<id>.js`: one module with the runtime inside, less any `external` imports. */
export function buildEmbed(id: string, outDir = 'dist/embed', external?: RegExp): Promise<void> {
  const minify = { mangleProps: { include: innerNames } };
  return buildModules({ [id]: elementSource(id) }, outDir, { external, output: { minify } });
}
