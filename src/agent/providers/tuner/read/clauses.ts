import type { Operator } from '../language/grammar';
import { disambiguate } from './disambiguate';
import { isHan, isOperator, type Token } from './tokens';

const JOINERS: readonly Operator[] = ['and', 'with', 'but', 'comma', 'period', 'question'];

export interface Clause {
  tokens: Token[];
  /** What joins it to the clause before. */
  joiner: Operator;
  isQuestion: boolean;
  /** It seems to be about something other than the effect. */
  isForeign: boolean;
}

const isHead = ({ sense }: Token) => /adjective|noun|part|option|preset|color/.test(sense.kind);

/** Whether the words that were not understood outweigh those that were. */
function isForeign(tokens: readonly Token[]): boolean {
  const heads = tokens.filter(isHead);
  const complains = heads.some(({ sense }) => sense.kind === 'adjective' && sense.isComplaint);
  const contextStart = tokens.findIndex(
    (token) => isOperator(token, 'context', 'when', 'from') && !isHan(token.text),
  );
  const main =
    contextStart > 0 && tokens.slice(0, contextStart).some(isHead) ? tokens.slice(0, contextStart) : tokens;
  const hasPart = heads.some(({ sense }) => sense.kind === 'part' || sense.kind === 'option');
  const setting = main.findIndex((token) => isOperator(token, 'context'));
  const foreign = main.findIndex(({ sense }) => sense.kind === 'foreign');
  if (foreign >= 0 && !complains && !hasPart && (setting < 0 || setting > foreign)) return true;

  // A first word before "it" or "the" is a verb, and any verb will do: "tint it lavender".
  const verb = /^(it|the|them|this)$/.test(main[1]?.text ?? '') && heads.length ? main[0] : undefined;
  const unknown = main.filter((token) => token.sense.kind === 'unknown' && token !== verb);
  const doubt = unknown.reduce((sum, { text }) => sum + (isHan(text) ? 0.5 : 1), 0);
  const isDirected = tokens.some(
    (token) =>
      (token.sense.kind === 'adjective' && token.degree !== undefined) ||
      isOperator(
        token,
        'more',
        'less',
        'up',
        'down',
        'too',
        'lacking',
        'somewhat',
        'off',
        'replace',
        'choose',
        'context',
      ),
  );
  if (!heads.length) return doubt > (isDirected ? 1 : 0.5);
  if (isDirected || complains) return doubt > 2 + 2 * heads.length;
  const isAsked = tokens.some((token) => isOperator(token, 'request', 'state'));
  return doubt > heads.length - (isAsked || hasPart ? 0 : 0.5);
}

export function splitClauses(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [];
  let sentence: Clause[] = [];
  let current: Clause = { tokens: [], joiner: 'period', isQuestion: false, isForeign: false };
  const endSentence = (isQuestion: boolean) => {
    const isOffTopic = sentence.some((each) => each.tokens.some(({ sense }) => sense.kind === 'offTopic'));
    for (const each of sentence) {
      each.isForeign = isOffTopic || isForeign(each.tokens);
      clauses.push(each);
    }
    if (sentence.length) sentence.at(-1)!.isQuestion = isQuestion;
    sentence = [];
  };
  const endClause = (joiner: Operator) => {
    if (current.tokens.length) {
      disambiguate(current.tokens);
      sentence.push(current);
    }
    if (joiner === 'period' || joiner === 'question') endSentence(joiner === 'question');
    current = { tokens: [], joiner, isQuestion: false, isForeign: false };
  };
  for (const token of tokens) {
    if (token.sense.kind === 'operator' && JOINERS.includes(token.sense.operator))
      endClause(token.sense.operator);
    else current.tokens.push(token);
  }
  endClause('period');
  return clauses;
}

export function textOf({ tokens }: Clause): string {
  return tokens
    .map(({ text }) => text)
    .join(' ')
    .replace(/(?<=\p{sc=Han}) | (?=\p{sc=Han})/gu, '');
}
