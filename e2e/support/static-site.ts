import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

const SUB_PATH = '/some/folder/';

/** A plain file server with no rules, which has `root` under a sub-path and an empty page at `blank.html`. */
export async function serveStaticSite(root = 'dist') {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    const body =
      file === 'blank.html'
        ? '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
        : pathname.startsWith(SUB_PATH) && (await readFile(join(root, file)).catch(() => undefined));
    if (body) response.writeHead(200, { 'content-type': getMimeType(file) ?? 'text/plain' }).end(body);
    else response.writeHead(404).end('Not found');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
