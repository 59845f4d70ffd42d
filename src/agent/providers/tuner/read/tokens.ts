import { CUES } from '../language/cues';
import type { Operator } from '../language/grammar';
import type { Lexicon } from '../lexicon/build';
import type { Sense, SenseOf } from '../lexicon/sense';
import { longestMatch, type Match } from '../lexicon/trie';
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

export function isKind(token: Token | undefined, ...kinds: Sense['kind'][]): boolean {
  return token !== undefined && kinds.includes(token.sense.kind);
}

export function isOperator(token: Token | undefined, ...operators: Operator[]): boolean {
  return token?.sense.kind === 'operator' && operators.includes(token.sense.operator);
}

/** A part that the vocabulary describes knows more than a parameter's label of the same name. */
function withRichestPart(senses: readonly Sense[]): readonly Sense[] {
  const parts = senses.filter((sense) => sense.kind === 'part');
  const [described, named] = [parts.find(({ key }) => !key), parts.find(({ key }) => key)];
  if (!described || !named) return senses;
  return [{ ...described, namesake: named.part }, ...senses.filter(({ kind }) => kind !== 'part')];
}

/** In "remove the red and blue fringe", the colours only say which part is meant. */
function withoutDescriptions(tokens: Token[]): Token[] {
  const describes = (token?: Token) =>
    token &&
    !token.degree &&
    !senseOf(token, 'part') &&
    !senseOf(token, 'option') &&
    (senseOf(token, 'color') ?? (senseOf(token, 'adjective')?.isComplaint === false || token.text === 'and'));
  const dropped = new Set<Token>();
  tokens.forEach(({ text }, at) => {
    if (!CUES.article.test(text)) return;
    let end = at + 1;
    while (end < at + 6 && describes(tokens[end])) end++;
    const head = senseOf(tokens[end], 'part');
    if (head && !head.part.color && !senseOf(tokens[end], 'option'))
      tokens.slice(at + 1, end).forEach((token) => dropped.add(token));
  });
  return tokens.filter((token) => !dropped.has(token));
}

/** "Gold" names a palette, but in "red and gold" it is one of two colours. */
function asListedColor(token: Token, tokens: readonly Token[], at: number): Token {
  const color = senseOf(token, 'color');
  const isListed = [-1, 1].some(
    (side) => isOperator(tokens[at + side], 'and') && senseOf(tokens[at + 2 * side], 'color'),
  );
  return color && isListed ? { ...token, senses: [color], sense: color } : token;
}

function phraseAt({ roots }: Lexicon, words: readonly Word[], at: number): Match {
  const phrase = longestMatch(roots, words, at);
  const namesPart = phrase.senses.every((sense) => sense.kind === 'part' && !sense.part.mention);
  if (phrase.end <= at + 1 || !namesPart) return phrase;
  // "The thin line" is a part, but "thinner line" and "thin lines" are requests.
  const word = words[at]!;
  const { senses } = longestMatch(roots, [word], 0);
  const isBarePlural =
    words[phrase.end - 1]!.text.endsWith('s') && !CUES.article.test(words[at - 1]?.text ?? '');
  const isRequest = word.degree
    ? word.forms[0] !== word.text
    : isBarePlural && senses[0]?.kind === 'adjective';
  return isRequest ? { senses, end: at + 1 } : phrase;
}

export function tokenise(message: string, lexicon: Lexicon): Token[] {
  const words = splitWords(message, lexicon.words);
  const tokens: Token[] = [];
  for (let at = 0; at < words.length;) {
    const word = words[at]!;
    const phrase = phraseAt(lexicon, words, at);
    const match = word.sense && phrase.end <= at + 1 ? { end: at + 1, senses: [word.sense] } : phrase;
    const span = words.slice(at, Math.max(at + 1, match.end));
    const senses: readonly Sense[] = match.senses.length
      ? withRichestPart(match.senses)
      : [{ kind: 'unknown' }];
    const text = span.map((each) => each.text).join(isHan(span.at(-1)!.text) ? '' : ' ');
    const sense =
      (senses[0]!.kind !== 'adjective' && senses.find(({ kind }) => kind === 'operator')) || senses[0]!;
    tokens.push({ text, senses, sense, degree: span.find(({ degree }) => degree)?.degree });
    at += span.length;
  }
  return withoutDescriptions(tokens.map((token, at) => asListedColor(token, tokens, at)));
}
