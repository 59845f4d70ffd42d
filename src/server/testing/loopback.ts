import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An HTTP server on a free loopback port. Closing it cuts its connections. */
export async function listen(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const close = () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections());
  return { port, url: `http://127.0.0.1:${port}`, close };
}

/** For programs that cannot take port 0. */
export async function freePort() {
  const { port, close } = await listen();
  await close();
  return port;
}
