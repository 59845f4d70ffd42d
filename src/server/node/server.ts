import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { setting, SettingError, type Environment } from '../../agent/settings';
import { DEFAULT_PORT } from '../settings';
import { hostOf } from './access';
import { createBackend, type BackendOptions } from './backend';

/** Longer than a proxy keeps an idle connection, or it would reuse one just as this end closes it. */
const KEEP_ALIVE_MS = 65_000;
/** How long readers have to take the last events at shutdown. */
const FLUSH_MS = 1_000;

/** Serves the agent, and the Studio if there is one. `PORT=0` takes any free port. */
export async function startServer(env: Environment, options: BackendOptions = {}) {
  const [host, port] = [hostOf(env), Number(setting(env, 'PORT') ?? DEFAULT_PORT)];
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new SettingError('PORT must be a whole number from 0 to 65535.');
  }
  const backend = await createBackend(env, options);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(backend.app.fetch));
  await once(server.listen({ host, port, backlog: 4096 }), 'listening').catch(async ({ code }) => {
    await backend.close();
    const reason = code === 'EADDRINUSE' ? 'it is in use' : code;
    throw new SettingError(`Cannot listen on ${host} port ${port}: ${reason}. Set another PORT or HOST.`);
  });

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    provider: backend.provider,
    /** Takes no new connections, and lets running turns finish. */
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      // A connection that is busy now would stay open afterwards, and could start more turns.
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      await backend.close();
      const cut = setTimeout(() => server.closeAllConnections(), FLUSH_MS);
      await closed;
      clearInterval(sweep);
      clearTimeout(cut);
    },
  };
}

/** The first signal lets running turns finish. A later one ends the process at once. */
export function closeOnSignal(server: { close(): Promise<void> }): void {
  let signalledAt: number | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      // npm passes on a signal that the terminal has also sent, so two at once count as one.
      if (signalledAt && Date.now() - signalledAt > 500) process.exit(1);
      if (signalledAt) return;
      signalledAt = Date.now();
      setTimeout(() => console.log('Waiting for running turns. Press Ctrl+C again to quit now.'), 1500);
      void server.close().then(() => process.exit());
    });
  }
}
