import { resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { glsl } from './glsl';

const PREFIX = 'sheen-element:';

/** `sheen-element:beam` is the module that defines `<sheen-beam>`. */
export function elementEntries(): Plugin {
  const source = (path: string) => JSON.stringify(resolve('src', path));
  return {
    name: 'element-entries',
    resolveId: (id) => (id.startsWith(PREFIX) ? '\0' + id : undefined),
    load(id) {
      if (!id.startsWith('\0' + PREFIX)) return;
      const effect = id.slice(PREFIX.length + 1);
      return `import { defineElement } from ${source('embed/element.ts')};
        import renderer from ${source(`effects/${effect}/render.ts`)};
        defineElement('${effect}', renderer);`;
    },
  };
}

/** Writes `<outDir>/<id>.js`: one module with the runtime inside. */
export async function buildEmbed(id: string, outDir = 'dist/embed'): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [glsl({ minifyCores: true }), elementEntries()],
    build: {
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input: PREFIX + id, output: { entryFileNames: `${id}.js` } },
    },
  });
}
