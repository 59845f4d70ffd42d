import type { Plugin } from 'vite';
import { CONTENT_SECURITY_POLICY, SITE_HEADERS } from '../../src/server/site-headers.ts';

/** Writes `_headers` for hosts that read it, and puts the policy in the page for those that do not. */
export function sitePolicy(): Plugin {
  return {
    name: 'site-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
      ),
    generateBundle() {
      const lines = Object.entries(SITE_HEADERS).flatMap(([path, headers]) => [
        path,
        ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
      ]);
      this.emitFile({ type: 'asset', fileName: '_headers', source: lines.join('\n') + '\n' });
    },
  };
}
