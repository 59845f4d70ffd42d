import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { SITE_HEADERS } from '../site-headers';

/** Serves the built Studio with the headers that a static host takes from `_headers`. */
export function serveSite(root: string): MiddlewareHandler {
  const sendFile = serveStatic({ root });
  return async (c, next) => {
    const response = await sendFile(c, next);
    // The headers of a missing chunk would have its 404 cached for a year.
    if (!response) return;
    response.headers.set('Cache-Control', 'no-cache');
    for (const [pattern, headers] of Object.entries(SITE_HEADERS)) {
      if (!c.req.path.startsWith(pattern.slice(0, -1))) continue;
      for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    }
    return response;
  };
}
