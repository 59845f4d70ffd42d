import { readFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import type { Plugin } from 'vite';
import { buildEmbed } from './embeds.ts';

const OUT_DIR = '.cache/dev-embed';

/** Builds `embed/<id>.js` when it is asked for, so that the Export dialog works before any build. */
export function devEmbeds(): Plugin {
  return {
    name: 'dev-embeds',
    configureServer(vite) {
      vite.middlewares.use((request, response, next) => {
        const id = /^\/embed\/(\w+)\.js$/.exec(request.url ?? '')?.[1];
        if (!id || !existsSync(`src/effects/${id}/render.ts`)) return next();
        buildEmbed(id, OUT_DIR)
          .then(() => readFile(`${OUT_DIR}/${id}.js`))
          .then((module) => response.setHeader('content-type', 'text/javascript').end(module), next);
      });
    },
  };
}
