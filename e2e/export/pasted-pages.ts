import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { FONT } from '../support/font';

const MOUNTS = {
  vue: `import { createApp } from 'vue'; import Pasted from './Pasted.vue'; createApp(Pasted).mount('main');`,
  react: `import { createRoot } from 'react-dom/client'; import Pasted from './Pasted.jsx';
    createRoot(document.querySelector('main')).render(<Pasted />);`,
};

/** Metal is cast in the page's own typeface, so these pages have the Studio's. */
const pageWith = (body: string) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <style>@font-face { font-family: Inter; font-weight: 100 900; src: url(inter.woff2) }
  body { margin: 100px; font-family: Inter }</style>${body}`;

/** Writes html.html, vue.html and react.html. In `root`, `sheen-studio` is the built package itself. */
export async function buildPages(root: string, code: Record<string, string>): Promise<void> {
  const write = (name: string, text: string) => writeFileSync(join(root, name), text);
  cpSync(FONT, join(root, 'inter.woff2'));
  write('html.html', pageWith(code.html));
  write('Pasted.vue', code.vue);
  write('Pasted.jsx', code.react);
  for (const [name, source] of Object.entries(MOUNTS)) {
    write(`${name}.jsx`, source);
    write(`${name}.html`, pageWith(`<main></main><script type="module" src="built/${name}.js"></script>`));
  }
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [vue()],
    build: {
      outDir: 'built',
      minify: false,
      rolldownOptions: {
        input: Object.keys(MOUNTS).map((name) => join(root, `${name}.jsx`)),
        output: { entryFileNames: '[name].js' },
      },
    },
  });
}
