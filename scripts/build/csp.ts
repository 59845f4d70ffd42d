import type { Plugin } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../../src/server/site-headers.ts';

/** Puts the policy in the page, so that it holds on hosts that take no headers. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
      ),
  };
}
