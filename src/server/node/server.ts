import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { SettingsError, wholeNumber, type Env } from '../settings';
import { createBackend, hostOf, type BackendOptions } from './backend';

export const DEFAULT_PORT = 5173;

export interface ServerOptions extends BackendOptions {
  /** The folder of the built Studio. */
  site?: string;
}

/** Serves the agent, and the Studio if there is one. `PORT=0` takes any free port. */
export async function startServer(env: Env, options: ServerOptions = {}) {
  const [host, port] = [hostOf(env), wholeNumber(env, 'PORT', DEFAULT_PORT, 65_535)];
  const backend = await createBackend(env, options);
  if (options.site) backend.app.get('*', serveStatic({ root: options.site }));

  const server = createServer(getRequestListener(backend.app.fetch));
  await once(server.listen({ host, port, backlog: 4096 }), 'listening').catch(async ({ code }) => {
    await backend.close();
    const reason = code === 'EADDRINUSE' ? 'it is in use' : code;
    throw new SettingsError(`Cannot listen on ${host} port ${port}: ${reason}. Set another PORT or HOST.`);
  });

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    provider: backend.provider,
    /** Takes no new connections, and lets running turns finish. */
    async close(): Promise<void> {
      server.close();
      await backend.close();
      server.closeAllConnections();
    },
  };
}
