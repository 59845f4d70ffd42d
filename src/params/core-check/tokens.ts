export interface Token {
  text: string;
  line: number;
  /** For a bracket, the index of its partner. */
  partner?: number;
  /** The index of the bracket that it stands in. */
  within?: number;
}

export class CoreProblem extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

// A comment, white space, a word, a number, an operator, or any other character.
const PIECE =
  /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|[ \t\n\v\f]+|[A-Za-z_]\w*|0[xX]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?\w*|\+\+|--|&&|\|\||\^\^|(?:<<|>>|[-+*/%&|^<>=!])=?|[^]/g;
const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

export const isWord = (token?: Token) => /^[A-Za-z_]/.test(token?.text ?? '');

/** Comments go and brackets are paired. It refuses whatever could make the compiler read other tokens. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const open: number[] = [];
  let line = 1;
  const refuse = (message: string) => new CoreProblem(line, message);
  for (const [text] of source.replace(/\r\n?/g, '\n').matchAll(PIECE)) {
    if (text === ' ') continue;
    if (/\\[ \t]*$/m.test(text)) throw refuse('A backslash may not continue a line.');
    if (text.startsWith('/*') && !text.slice(2).endsWith('*/')) throw refuse('This comment never ends.');
    if (/^([ \t\n\v\f]|\/[/*])/.test(text)) {
      line += text.split('\n').length - 1;
      continue;
    }
    if (text === '#') throw refuse('Macros and other # lines are not allowed. Use const or a function.');
    if (/[^!-~]|["'`$@]/.test(text)) throw refuse(`The character “${text}” is not part of GLSL.`);

    const token: Token = { text, line };
    if (Object.hasOwn(OPENERS, text)) {
      const opener = tokens[(token.partner = open.pop() ?? -1)];
      if (!opener) throw refuse(`This ${text} closes nothing.`);
      if (opener.text !== OPENERS[text])
        throw new CoreProblem(opener.line, `This ${opener.text} is never closed.`);
      opener.partner = tokens.length;
    }
    token.within = open.at(-1);
    if ('([{'.includes(text)) open.push(tokens.length);
    tokens.push(token);
  }
  const unclosed = tokens[open.at(-1) ?? -1];
  if (unclosed) throw new CoreProblem(unclosed.line, `This ${unclosed.text} is never closed.`);
  return tokens;
}

/** The index of the first of `texts` outside nested brackets, or else of the enclosing bracket's end. */
export function seek(tokens: Token[], from: number, ...texts: string[]): number {
  let index = from;
  for (let token; (token = tokens[index]) && !texts.includes(token.text); index++) {
    if (token.partner === undefined) continue;
    if (token.partner < index) break;
    index = token.partner;
  }
  return index;
}

/** The index of the last token of the statement that starts at `start`. */
export function statementEnd(tokens: Token[], start: number): number {
  const first = tokens[start];
  if (first?.text === '{') return first.partner!;
  const header = tokens[start + 1];
  if (header?.text !== '(' || !['for', 'if', 'switch'].includes(first!.text)) return seek(tokens, start, ';');
  const end = statementEnd(tokens, header.partner! + 1);
  return first!.text === 'if' && tokens[end + 1]?.text === 'else' ? statementEnd(tokens, end + 2) : end;
}
