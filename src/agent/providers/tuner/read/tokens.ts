import type { Operator } from '../language/grammar';
import type { Lexicon } from '../lexicon/build';
import type { Sense, SenseOf } from '../lexicon/sense';
import { longestMatch } from '../lexicon/trie';
import { splitWords, type Word } from './words';

export interface Token {
  text: string;
  /** All that it can mean, the effect's own senses first. */
  senses: readonly Sense[];
  /** What it means here. */
  sense: Sense;
  degree?: Word['degree'];
}

export const isHan = (text: string) => /\p{sc=Han}/u.test(text);

export function senseOf<Kind extends Sense['kind']>(token: Token | undefined, kind: Kind) {
  return token?.senses.find((sense) => sense.kind === kind) as SenseOf<Kind> | undefined;
}

export function isOperator(token: Token | undefined, ...operators: Operator[]): boolean {
  return token?.sense.kind === 'operator' && operators.includes(token.sense.operator);
}

export function tokenise(message: string, lexicon: Lexicon): Token[] {
  const words = splitWords(message, lexicon.words);
  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    const word = words[at]!;
    const match = word.sense ? { end: at + 1, senses: [word.sense] } : longestMatch(lexicon.roots, words, at);
    const span = words.slice(at, Math.max(at + 1, match.end));
    const senses: readonly Sense[] = match.senses.length ? match.senses : [{ kind: 'unknown' }];
    const text = span.map((each) => each.text).join(isHan(span.at(-1)!.text) ? '' : ' ');
    const sense = senses.find(({ kind }) => kind === 'operator') ?? senses[0]!;
    tokens.push({ text, senses, sense, degree: span.find(({ degree }) => degree)?.degree });
    at += span.length;
  }
  return tokens;
}
