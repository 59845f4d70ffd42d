import { MAX_CORE_LENGTH } from '../spec';
import { Constants } from './constants';
import { MAX_PASSES, readLoop, type Loop } from './loop';
import { CoreProblem, isWord, tokenize, type Token } from './tokens';

export interface CoreError {
  /** Counted from 1; left out where no one line is to blame. */
  line?: number;
  message: string;
}

/** Tokens run in one call, loops and helpers included: room for a ray march through a rich scene. */
const MAX_WORK = 250_000;
const MAX_BRANCHES = 500;

const BANNED_WORDS = new Map([
  ['while', `A while loop may never end. Use a for loop of at most ${MAX_PASSES} passes, with break.`],
  ['do', `A do loop may never end. Use a for loop of at most ${MAX_PASSES} passes, with break.`],
  ['precision', 'Leave precision out: it is set already.'],
]);

/** For whoever writes a core, model or person. */
export const CORE_RULES =
  'No # lines (use const), no while or do, no prototypes and no recursion. Write each loop as ' +
  `\`for (int i = 0; i < 16; i++)\` with constant bounds and at most ${MAX_PASSES} passes, and never change ` +
  'its counter; `break` is fine.';

function checkBounded(tokens: Token[]): void {
  const constants = new Constants(tokens);
  const writers = new Set(['modf', 'frexp']);
  const workOf = new Map<string, number>();
  let [current, work, branches] = ['', 0, 0];
  let loops: Loop[] = [];

  tokens.forEach(({ text, line, within }, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (BANNED_WORDS.has(text)) throw new CoreProblem(line, BANNED_WORDS.get(text)!);
    if ((text === 'if' || text === 'for') && ++branches > MAX_BRANCHES) {
      throw new CoreProblem(line, 'The core has too many branches.');
    }
    constants.visit(index);

    const isHeading = within === undefined && after?.text === '(' && (isWord(before) || before?.text === ']');
    if (isHeading && isWord(tokens[index])) {
      // With no prototypes, every function's work is known before its first call.
      if (tokens[after.partner! + 1]?.text !== '{') {
        throw new CoreProblem(line, `Give ${text}() its body here, before its first use.`);
      }
      [current, work] = [text, 0];
    } else if (text === 'out' || text === 'inout') writers.add(current);

    loops = loops.filter(({ end }) => end >= index);
    if (text === 'for') loops.push(readLoop(tokens, index, constants, writers));
    const called = after?.text === '(' && !isHeading ? (workOf.get(text) ?? 0) : 0;
    work += loops.reduce((product, { passes }) => product * passes, 1 + called);
    if (work > MAX_WORK) {
      throw new CoreProblem(
        line,
        'The loops and calls up to here are too much work for every pixel. Use fewer passes.',
      );
    }
    if (text === '}' && within === undefined) workOf.set(current, Math.max(work, workOf.get(current) ?? 0));
  });
}

/** Why this GLSL might not finish in bounded time, if it might not. Compiling it is the browser's job. */
export function checkCore(source: string): CoreError | undefined {
  if (source.length > MAX_CORE_LENGTH) {
    return { message: `A core may have at most ${MAX_CORE_LENGTH.toLocaleString('en-GB')} characters.` };
  }
  try {
    checkBounded(tokenize(source));
  } catch (problem) {
    if (problem instanceof CoreProblem) return { line: problem.line, message: problem.message };
    // Only nesting deep enough to overflow the stack gets here.
    return { message: 'The core is nested too deeply.' };
  }
}

export function describeCoreErrors(errors: readonly CoreError[]): string {
  return errors.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message)).join('\n');
}
