import type { Constants } from './constants';
import { CoreProblem, isWord, seek, statementEnd, type Token } from './tokens';

export const MAX_PASSES = 256;

const FORM = 'Write a loop as for (int i = 0; i < 16; i++), with a constant start, limit and step.';
const WRITES = /^(\+\+|--|(<<|>>|[-+*/%&|^])?=|\.|\[)$/;

export interface Loop {
  passes: number;
  /** The index of its last token. */
  end: number;
}

/** Refuses any use of the counter that could change it, in any number of brackets. */
function checkCounter(tokens: Token[], name: string, from: number, to: number, writers: Set<string>): void {
  for (let index = from; index <= to; index++) {
    const token = tokens[index];
    if (token?.text !== name || tokens[index - 1]?.text === '.') continue;
    let [left, right] = [index - 1, index + 1];
    const isCall = () => isWord(tokens[left - 1]) && !['else', 'return'].includes(tokens[left - 1]!.text);
    while (tokens[left]?.text === '(' && tokens[right]?.text === ')' && !isCall())
      [left, right] = [left - 1, right + 1];
    const [before = '', after = ''] = [tokens[left]?.text, tokens[right]?.text];
    if (WRITES.test(after) || before === '++' || before === '--') {
      throw new CoreProblem(
        token.line,
        `The loop counter ${name} may not be changed or declared again in its loop.`,
      );
    }
    const callee = tokens[(tokens[left + 1]!.within ?? 0) - 1]?.text ?? '';
    if ('(,'.includes(before) && ',)'.includes(after) && writers.has(callee)) {
      throw new CoreProblem(token.line, `${callee}() could change the loop counter ${name}. Pass a copy.`);
    }
  }
}

function readStep(tokens: Token[], name: string, from: number, to: number, constants: Constants): number {
  const words = tokens.slice(from, to).map(({ text }) => text);
  const [first, second] = words;
  if (words.length === 2 && words.includes(name)) {
    return words.includes('++') ? 1 : words.includes('--') ? -1 : NaN;
  }
  const sign = second === '+=' ? 1 : second === '-=' ? -1 : NaN;
  return first === name ? sign * constants.evaluate(from + 2, to) : NaN;
}

/** Proves that the `for` at `index` ends. `writers` are the functions that can change an argument. */
export function readLoop(tokens: Token[], index: number, constants: Constants, writers: Set<string>): Loop {
  const refuse = (message: string) => new CoreProblem(tokens[index]!.line, message);
  const at = (position: number) => tokens[position]?.text ?? '';
  const name = at(index + 3);
  if (at(index + 1) !== '(' || !['int', 'float'].includes(at(index + 2)) || at(index + 4) !== '=')
    throw refuse(FORM);
  const close = tokens[index + 1]!.partner!;
  const test = seek(tokens, index + 2, ';') + 1;
  const update = seek(tokens, test, ';') + 1;
  const comparison = at(test + 1);
  if (update > close || at(test) !== name || !/^[<>]=?$/.test(comparison)) throw refuse(FORM);
  // What follows "&&" can only end the loop sooner, unless a looser operator overrules it.
  if (seek(tokens, test, ';', '||', '^^', '?', ',') !== update - 1) throw refuse(FORM);

  const start = constants.evaluate(index + 5, test - 1);
  for (let position = index + 2; position <= index + 3; position++) constants.visit(position);
  const limitEnd = seek(tokens, test, '&&', ';');
  const limit = constants.evaluate(test + 2, limitEnd);
  const step = readStep(tokens, name, update, close, constants);
  if (Number.isNaN(start + limit + step)) throw refuse(FORM);

  // A step that is tiny beside the counter could be lost to rounding.
  const leastStep = Math.max(Math.abs(start), Math.abs(limit), 1) / 20_000;
  const direction = comparison.startsWith('<') ? 1 : -1;
  if (step * direction < leastStep) throw refuse('This loop would never reach its limit.');
  const span = (limit - start) / step;
  const passes = Math.max(1, comparison.endsWith('=') ? Math.floor(span) + 1 : Math.ceil(span));
  if (passes > MAX_PASSES)
    throw refuse(`A loop may run at most ${MAX_PASSES} times; this one runs ${passes}.`);

  const end = statementEnd(tokens, index);
  checkCounter(tokens, name, limitEnd, update - 1, writers);
  checkCounter(tokens, name, close + 1, end, writers);
  return { passes, end };
}
