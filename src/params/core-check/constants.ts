import { isWord, seek, type Token } from './tokens';

interface Amount {
  value: number;
  isInt: boolean;
}

/** Within the range of the narrowest integers that a GPU may use. */
const LARGEST = 16_000;
const LONGEST_EXPRESSION = 64;

/** NaN stands for a value that is not certain, and spreads by itself. */
const UNKNOWN: Amount = { value: NaN, isInt: false };

function amount(value: number, isInt: boolean): Amount {
  if (!(Math.abs(value) <= LARGEST)) return UNKNOWN;
  return { value: isInt ? Math.trunc(value) : Math.fround(value), isInt };
}

/** The `const` numbers in scope, while the tokens are visited in order. */
export class Constants {
  #tokens: Token[];
  #scopes = [new Map([['TAU', amount(6.2831853, false)]])];
  #inConstUntil = -1;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  /** Any name that might be declared here, other than as a constant, hides a constant of that name. */
  visit(index: number): void {
    const tokens = this.#tokens;
    const { text, within = -1 } = tokens[index]!;
    const before = tokens[index - 1]?.text ?? ';';
    const isInBlock = (tokens[within]?.text ?? '{') === '{';
    if (text === '{') this.#scopes.push(new Map());
    else if (text === '}') this.#scopes.pop();
    else if (text === 'const') {
      if (isInBlock && ';{}'.includes(before)) this.#inConstUntil = seek(tokens, index, ';');
    } else if (isWord(tokens[index])) {
      const followsType = isWord(tokens[index - 1]) ? before !== 'return' : ']}'.includes(before);
      if (!followsType && !(before === ',' && isInBlock)) return;
      const isConst = index < this.#inConstUntil && isInBlock && tokens[index + 1]?.text === '=';
      const value = isConst ? this.#read(index + 2, seek(tokens, index, ',', ';')) : UNKNOWN;
      this.#scopes.at(-1)!.set(text, value);
    }
  }

  /** The value of the tokens from `from` up to `to`, or NaN unless they are plain arithmetic on constants. */
  evaluate(from: number, to: number): number {
    return this.#read(from, to).value;
  }

  #read(from: number, to: number): Amount {
    if (to - from > LONGEST_EXPRESSION) return UNKNOWN;
    const rest = this.#tokens.slice(from, to).map(({ text }) => text);

    const operand = (): Amount => {
      const text = rest.shift() ?? '';
      if (text === '(') {
        const inner = sum();
        return rest.shift() === ')' ? inner : UNKNOWN;
      }
      if (text === 'int' || text === 'float') return amount(operand().value, text === 'int');
      if (text === '-') {
        const { value, isInt } = operand();
        return amount(-value, isInt);
      }
      // A leading zero would make it octal.
      if (/^(0|[1-9]\d*)$/.test(text)) return amount(Number(text), true);
      if (/^[\d.]+(e[+-]?\d+)?f?$/i.test(text) && /[.e]/i.test(text)) return amount(parseFloat(text), false);
      return this.#scopes.findLast((scope) => scope.has(text))?.get(text) ?? UNKNOWN;
    };
    const chain = (next: () => Amount, operators: Map<string, (a: number, b: number) => number>) => () => {
      let left = next();
      while (operators.has(rest[0]!)) {
        const apply = operators.get(rest.shift()!)!;
        left = amount(apply(left.value, next().value), left.isInt);
      }
      return left;
    };
    const product = chain(operand, PRODUCTS);
    const sum = chain(product, SUMS);

    const result = sum();
    return rest.length ? UNKNOWN : result;
  }
}

const PRODUCTS = new Map<string, (a: number, b: number) => number>()
  .set('*', (a, b) => a * b)
  .set('/', (a, b) => a / b);
const SUMS = new Map<string, (a: number, b: number) => number>()
  .set('+', (a, b) => a + b)
  .set('-', (a, b) => a - b);
