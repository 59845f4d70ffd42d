import type { Plugin } from 'vite';
import { shortenLocals } from './shorten-locals.ts';

const TAGGED_SOURCE = /\/\* glsl \*\/ `([^`]*)`/g;

/** A declaration, and the start of a next one of the same kind. */
const SAME_KIND =
  /(?<=^|[;{}])((?:(?:uniform|in|out) )?(?:float|int|vec\d) )(?!\w+\()([^;{}#]+);\1(?=\w+[=,;])/gm;

function joinDeclarations(source: string): string {
  const joined = source.replace(SAME_KIND, '$1$2,');
  return joined === source ? source : joinDeclarations(joined);
}

/** Drops comments, spare white space and long local names. A preprocessor line stays a line of its own. */
export function minifyGlsl(source: string): string {
  const compact = source
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '')
    .split(/^[ \t]*(#.*)$/m)
    .map((part, index) =>
      index % 2
        ? `\n${part.trim()}\n`
        : part
            .replace(/\s+/g, ' ')
            .replace(/ ?([{}()[\];,=*/<>?:!&|%]) ?/g, '$1')
            .replace(/(?<![-+]) ?([-+]) ?(?![-+ ])/g, '$1')
            .trim(),
    )
    .join('');
  return joinDeclarations(shortenLocals(compact));
}

/** Imports shader files as minified text. The Studio shows stock cores, so only embeds minify those. */
export function glsl({ minifyCores = false } = {}): Plugin {
  return {
    name: 'glsl',
    enforce: 'pre',
    transform: {
      filter: { id: minifyCores ? /\.(glsl|vert|frag)$|\/core\.ts$/ : /\.(glsl|vert|frag)$/ },
      handler: (code, id) => ({
        code: id.endsWith('.ts')
          ? code.replace(TAGGED_SOURCE, (_, source: string) => JSON.stringify(minifyGlsl(source)))
          : `export default ${JSON.stringify(minifyGlsl(code))}`,
        map: null,
      }),
    },
  };
}
