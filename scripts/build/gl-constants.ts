import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** Writes `gl.BLEND` and the like as their numbers, which the DOM's type declarations list. */
export function glConstants(): Plugin {
  const types = readFileSync(createRequire(import.meta.url).resolve('typescript/lib/lib.dom.d.ts'), 'utf8');
  const declared = [...types.matchAll(/readonly (\w+): (0x\w+);/g)];
  const numbers = new Map(declared.map(([, name, hex]) => [`gl.${name}`, String(Number(hex))]));
  return {
    name: 'gl-constants',
    transform: {
      filter: { id: /\/src\/gl\/.*\.ts$/ },
      handler: (code) => ({ code: code.replace(/\bgl\.\w+/g, (use) => numbers.get(use) ?? use), map: null }),
    },
  };
}
