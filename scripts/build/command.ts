import { readFileSync } from 'node:fs';
import { build } from 'vite';

/** Bundles the command and its server into `lib/`, leaving out only the runtime dependencies. */
export async function buildCommand(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: {
      ssr: true,
      outDir: 'lib',
      target: 'node20',
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      rolldownOptions: { input: { cli: 'src/cli/main.ts' } },
    },
  });
}
