import { CUES } from '../language/cues';
import type { Operator } from '../language/grammar';
import { disambiguate } from './disambiguate';
import { isHan, isKind, isOperator, type Token } from './tokens';

const JOINERS: readonly Operator[] = ['and', 'with', 'but', 'comma', 'period', 'question'];
/** Rules look along a whole clause, so an endless one is cut to keep the work linear. */
const MAX_TOKENS = 40;

export interface Clause {
  tokens: Token[];
  /** What joins it to the clause before. */
  joiner: Operator;
  hasQuestionMark: boolean;
  /** It seems to be about something other than the effect. */
  isForeign: boolean;
}

const isHead = (token: Token) => isKind(token, 'adjective', 'noun', 'part', 'option', 'preset', 'color');
const isComplaint = ({ sense }: Token) => sense.kind === 'adjective' && sense.isComplaint;

const isDirection = (token: Token) =>
  (isKind(token, 'adjective') && token.degree !== undefined) ||
  isOperator(token, 'more', 'less', 'up', 'down', 'too', 'lacking', 'somewhat', 'off', 'replace', 'choose');

/** The clause without a trailing setting such as "on my old monitor", where any word may stand. */
function mainPart(tokens: readonly Token[]): readonly Token[] {
  const end = tokens.findIndex((token) => isOperator(token, 'context', 'when', 'from') && !isHan(token.text));
  return end > 0 && tokens.slice(0, end).some(isHead) ? tokens.slice(0, end) : tokens;
}

/** Whether the words that were not understood outweigh those that were. */
function isForeign(tokens: readonly Token[]): boolean {
  const heads = tokens.filter(isHead);
  const main = mainPart(tokens);
  const complains = heads.some(isComplaint);
  const hasPart = heads.some((token) => isKind(token, 'part', 'option'));
  const topic = main.find((token) => isKind(token, 'foreign') || isOperator(token, 'context'));
  if (isKind(topic, 'foreign') && !complains && !heads.some((token) => isKind(token, 'part'))) return true;

  // A first word before "it" or "the" is a verb, and any verb will do: "dye it lavender".
  const verb = heads.length && CUES.object.test(main[1]?.text ?? '') ? main[0] : undefined;
  const unknown = main.filter((token) => isKind(token, 'unknown') && token !== verb);
  const doubt = unknown.reduce((sum, { text }) => sum + (isHan(text) ? 0.5 : 1), 0);
  // What is likened to something, or meant for it, may be described in any words.
  const isDirected = complains || tokens.some(isDirection) || isOperator(topic, 'context');
  if (!heads.length) return doubt > (isDirected ? 1 : 0.5);
  if (isDirected) return doubt > 2 + 2 * heads.length;
  const isAddressed = hasPart || tokens.some((token) => isOperator(token, 'request', 'state'));
  return doubt > heads.length - (isAddressed ? 0 : 0.5);
}

function* sentencesOf(tokens: readonly Token[]): Generator<Clause[]> {
  const begin = (joiner: Operator): Clause => ({
    tokens: [],
    joiner,
    hasQuestionMark: false,
    isForeign: false,
  });
  let sentence = [begin('period')];
  for (const token of tokens) {
    const { sense } = token;
    const clause = sentence.at(-1)!;
    if (sense.kind !== 'operator' || !JOINERS.includes(sense.operator)) {
      if (clause.tokens.push(token) === MAX_TOKENS) sentence.push(begin('comma'));
    } else if (isOperator(token, 'period', 'question')) {
      clause.hasQuestionMark = sense.operator === 'question';
      yield sentence;
      sentence = [begin('period')];
    } else sentence.push(begin(sense.operator));
  }
  yield sentence;
}

export function splitClauses(tokens: readonly Token[]): Clause[] {
  return [...sentencesOf(tokens)].flatMap((sentence) => {
    const clauses = sentence.filter((clause) => clause.tokens.length);
    for (const clause of clauses) disambiguate(clause.tokens);
    const isOffTopic = clauses.some((clause) => clause.tokens.some((token) => isKind(token, 'offTopic')));
    for (const clause of clauses) clause.isForeign = isOffTopic || isForeign(clause.tokens);
    return clauses;
  });
}

export function textOf({ tokens }: Clause): string {
  return tokens
    .map(({ text }, at) => (at && !isHan(text + tokens[at - 1]!.text) ? ` ${text}` : text))
    .join('');
}
