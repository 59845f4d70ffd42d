const TYPE = String.raw`(?:float|int|bool|[bi]?vec\d|mat\d(?:x\d)?|[A-Z][a-z]+)`;
/** `vec2 name`, or a later name in the same statement. The source has no comma operator. */
const DECLARATION = new RegExp(String.raw`\b${TYPE} (\w+)|,(\w+)=(?!=)`, 'g');
/** Not a field, a swizzle or the tail of a number. */
const NAME = /(?<![\w.])[a-z]\w*/gi;
const LETTERS = [...'etnriaoscludfpmhgvybxwkzjqETNRIAOSLCUDFHMGPVBYWXKZJQ'];

/** `code` runs from a function's parameters to its closing brace. */
function shortenIn(code: string): string {
  const locals = new Set([...code.matchAll(DECLARATION)].map(([, first, later]) => (first ?? later)!));
  const globals = new Set(code.match(NAME)!.filter((name) => !locals.has(name)));
  const free = LETTERS.filter((letter) => !globals.has(letter));
  const short = new Map([...locals].map((name, at) => [name, free[at]]));
  return code.replace(NAME, (name) => short.get(name) ?? name);
}

/**
 * Gives the parameters and variables of each function in minified GLSL one-letter names. Globals keep
 * theirs, since other chunks and custom cores use them. So a macro must be passed any local that it reads.
 */
export function shortenLocals(source: string): string {
  let [result, copied, depth, start] = ['', 0, 0, -1];
  for (const { 0: token, index } of source.matchAll(/\([^(){};#]*\)\{|[{}]/g)) {
    if (token !== '}') {
      if (!depth++) start = token === '{' ? -1 : index;
    } else if (!--depth && start >= 0) {
      result += source.slice(copied, start) + shortenIn(source.slice(start, index));
      copied = index;
    }
  }
  return result + source.slice(copied);
}
