import { formatHex } from 'culori';
import { NOT_TYPOS, TRADITIONAL } from '../language/background';
import type { Sense } from '../lexicon/sense';
import { correct, spell, type Spelling } from '../lexicon/spelling';
import { NUMBER, readQuantity } from './numbers';
import { withDigits } from './spelt-numbers';

export interface Word extends Spelling {
  text: string;
  /** For what needs no lexicon: a number, a colour code or punctuation. */
  sense?: Sense;
}

const MAX_CORRECTIONS = 12;
const COLOR_CODE = String.raw`#[\da-f]{3,8}\b|\b(?=[\da-f]{0,5}\d)(?=[\da-f]{0,5}[a-f])[\da-f]{6}\b|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]{5,60}\)`;
const PIECES = new RegExp(
  String.raw`(${COLOR_CODE})|(?![23]d\b)(${NUMBER})|[23]d|[a-z]+|([,;.!?。\n—]| - )|[\p{L}=+&/、]`,
  'gu',
);
const SIMPLIFIED = new Map(TRADITIONAL.match(/../g)!.map((pair) => [pair[0]!, pair[1]!]));

function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<!\b(?:it|that|what|there|where|he|she|let))['’]s\b/g, ' is')
    .replace(/['’]/g, '')
    .replace(/[−–](?=\d)/g, '-')
    .replace(/->|=>|→/g, ' to ')
    .replace(/([a-z])\1{2,}/g, '$1$1')
    .replace(/\p{sc=Han}/gu, (character) => SIMPLIFIED.get(character) ?? character);
}

function literalSense([, code, number, mark]: RegExpMatchArray): Sense | undefined {
  if (number) return { kind: 'number', quantity: readQuantity(number) };
  if (mark) {
    const operator = mark === '?' ? 'question' : /[,—-]/.test(mark) ? 'comma' : 'period';
    return { kind: 'operator', operator };
  }
  if (!code) return undefined;
  const hex = formatHex(code);
  return hex ? { kind: 'color', hex } : { kind: 'unknown' };
}

export function splitWords(message: string, known: ReadonlySet<string>): Word[] {
  const spellings = new Map<string, Spelling>();
  let corrections = 0;
  const spellingOf = (text: string): Spelling => {
    const spelling = spell(text, known);
    const isWord = known.has(spelling.forms[0]!) || NOT_TYPOS.includes(text);
    const mayBeTypo = text.length > 3 && !isWord && corrections++ < MAX_CORRECTIONS;
    return (mayBeTypo && correct(text, known)) || spelling;
  };
  return Array.from(withDigits(normalise(message)).matchAll(PIECES), (piece) => {
    const [text] = piece;
    const sense = literalSense(piece);
    if (sense || text.length < 3) return { text, forms: [text], sense };
    if (!spellings.has(text)) spellings.set(text, spellingOf(text));
    return { text, ...spellings.get(text)! };
  });
}
