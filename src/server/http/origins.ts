import type { MiddlewareHandler } from 'hono';
import { refuse } from '../refusal';

const CORS_PREFLIGHT = {
  'Access-Control-Allow-Methods': 'GET, POST, DELETE',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type, Last-Event-ID, Cache-Control, DNT',
  'Access-Control-Max-Age': '7200',
};
const ADVICE = 'Its operator can allow that with SHEEN_ALLOWED_ORIGINS.';

export const isLoopback = (name: string) =>
  /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(name);

/**
 * Refuses other sites' pages (by Origin), and names that were pointed at this machine so as to pass
 * for its own pages (by Host). Listed origins get CORS.
 */
export function guardOrigins(allowed: string[], isOwnHost: (name: string) => boolean): MiddlewareHandler {
  const allowedHosts = allowed.map((origin) => new URL(origin).hostname);
  return async (c, next) => {
    const { host, hostname } = new URL(c.req.url);
    if (!isOwnHost(hostname) && !allowedHosts.includes(hostname)) {
      refuse('forbidden_origin', `This server does not answer to that name. ${ADVICE}`);
    }
    const origin = c.req.header('origin');
    c.header('Vary', 'Origin');
    if (origin !== undefined && allowed.includes(origin)) {
      c.header('Access-Control-Allow-Origin', origin);
      c.header('Access-Control-Allow-Credentials', 'true');
      if (c.req.method === 'OPTIONS') return c.body(null, 204, CORS_PREFLIGHT);
    } else if (origin !== undefined && origin.replace(/^https?:\/\//, '') !== host) {
      refuse('forbidden_origin', `This server does not take requests from that site. ${ADVICE}`);
    }
    await next();
  };
}
