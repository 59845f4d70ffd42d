import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Plugin } from 'vite';
import type { createBackend } from '../../src/server/node/backend.ts';
import { loadEnv } from '../../src/server/node/env.ts';

const AGENT_ROUTES = /^\/(studio\/|(config\.json|healthz|metrics)(\?|$))/;

/** Serves the agent from Vite's own port, and swaps it for a new one when its sources change. */
export function devAgent(): Plugin {
  const env = loadEnv();
  let current: { source: object; backend: ReturnType<typeof createBackend> } | undefined;
  return {
    name: 'dev-agent',
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    config: () => ({
      // The agent answers preflights itself, by SHEEN_ALLOWED_ORIGINS.
      server: { host: env.HOST || '127.0.0.1', port: env.PORT ? Number(env.PORT) : undefined, cors: false },
    }),
    configureServer(vite) {
      async function handle(request: IncomingMessage, response: ServerResponse) {
        const source = await vite.ssrLoadModule('/src/server/node/backend.ts');
        if (current?.source !== source) {
          current?.backend.then((old) => old.close()).catch(() => {});
          // `--host` counts too, since the rules for serving without sign-in depend on it.
          const { host } = vite.config.server;
          const HOST = host === true ? '0.0.0.0' : host || 'localhost';
          current = { source, backend: source.createBackend({ ...env, HOST }) };
        }
        await getRequestListener((await current.backend).app.fetch)(request, response);
      }
      vite.middlewares.use((request, response, next) => {
        if (AGENT_ROUTES.test(request.url ?? '')) handle(request, response).catch(next);
        else next();
      });
    },
  };
}
