import type { Plugin } from 'vite';

const TAGGED_SOURCE = /\/\* glsl \*\/ `([^`]*)`/g;

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** From a signature at the start of a line to the next brace that stands there. */
const FUNCTION = /^\w+ \w+\([^)]*\) \{$[\s\S]*?^\}/gm;
/** A line that a script will replace with code, which may use the function's names. */
const PLACEHOLDER = /^ +[A-Z_]+$/m;
const DECLARED = /(?:\b(?:float|int|bool|[ib]?vec[234]|mat[234]) |,\s+(?=\w+(?: = |;)))([a-z]\w*)\b(?!\()/g;
const VARIABLE = /(?<![.\w])[a-z]\w*\b(?!\()/g;
const SHORT_NAMES = ['', ...'123456789'].flatMap((digit) =>
  [...'etnriasocludfhmgvb'].map((letter) => letter + digit),
);

/** Only a function's own names change: the rest are shared with other chunks, cores and scripts. */
function shortenLocals(code: string): string {
  if (PLACEHOLDER.test(code)) return code;
  const locals = new Set(Array.from(code.matchAll(DECLARED), ([, name]) => name!));
  const others = new Set(code.match(/(?<![.\w])\w+/g)!.filter((name) => !locals.has(name)));
  const free = SHORT_NAMES.filter((name) => !others.has(name));
  const shortened = new Map([...locals].map((name, index) => [name, free[index]!]));
  return code.replace(VARIABLE, (name) => shortened.get(name) ?? name);
}

/** Drops comments, spare white space and long local names. A preprocessor line stays a line of its own. */
export function minifyGlsl(source: string): string {
  return source
    .replace(COMMENT, '')
    .replace(FUNCTION, shortenLocals)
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
