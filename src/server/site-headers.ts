/** Strict in all but `connect-src`, where the user may choose any https or local model endpoint. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  "media-src 'self' blob:",
  "connect-src 'self' blob: data: https: http://localhost:* http://127.0.0.1:*",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** By path, where `*` is any ending. The server applies these, and the build writes them to `_headers`. */
export const SITE_HEADERS: Record<string, Record<string, string>> = {
  '/*': {
    // A policy inside the page cannot forbid framing.
    'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; frame-ancestors 'self'`,
    'Permissions-Policy': 'microphone=(self), camera=(), geolocation=()',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  },
  '/assets/*': { 'Cache-Control': 'public, max-age=31536000, immutable' },
  // A module script loads on another site only with CORS.
  '/embed/*': { 'Access-Control-Allow-Origin': '*' },
};
