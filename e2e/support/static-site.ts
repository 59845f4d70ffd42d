import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { listen } from '../../src/server/testing/loopback';

const SUB_PATH = '/some/folder/';

/** A plain file server with no rules, which has `root` under a sub-path and an empty page at `blank.html`. */
export async function serveStaticSite(root = 'dist') {
  const { url, close } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    const body =
      file === 'blank.html'
        ? '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
        : pathname.startsWith(SUB_PATH) && (await readFile(join(root, file)).catch(() => undefined));
    if (body) response.writeHead(200, { 'content-type': getMimeType(file) ?? 'text/plain' }).end(body);
    else response.writeHead(404).end('Not found');
  });
  return { url: url + SUB_PATH, close };
}
