import { CUES } from '../language/cues';
import { TRAILING } from '../language/grammar';
import { isMagnitude } from '../language/qualities';
import type { Clause } from './clauses';
import { has, hasChoice, hasPredicate, toPhrase, type Phrase } from './phrase';
import { isHan, isKind, isOperator, senseOf, type Token } from './tokens';

const isSituation = ({ sense }: Token) => sense.kind === 'part' && sense.part.mention !== undefined;
const isValue = (token: Token) => isKind(token, 'number', 'option', 'color');

/** Drops what is named only to be left behind: "from 2 s", "instead of gold", "把蓝色换成…". */
function withoutFormer(tokens: readonly Token[]): Token[] {
  const instead = tokens.findIndex((token) => isOperator(token, 'instead') || token.text === 'than');
  const kept = instead < 0 ? tokens : tokens.slice(0, instead);
  const start = kept.findIndex(
    (token) => isOperator(token, 'from', 'the', 'replace') || CUES.swap.test(token.text),
  );
  const swap = kept.findLastIndex((token) => isOperator(token, 'to', 'replace'));
  const isSwap = start >= 0 && swap > start && kept.slice(swap).some(isValue);
  return kept.filter((token, at) => !(isSwap && at > start && at < swap && isValue(token)));
}

/** "It spins when it jumps" is not about jumping. A situation or a request after "when" does count. */
function withoutCircumstance(tokens: readonly Token[]): readonly Token[] {
  const start = tokens.findIndex((token) => isOperator(token, 'when'));
  const main = tokens.slice(0, Math.max(0, start));
  const matters = (token: Token) =>
    isSituation(token) || token.degree || isKind(token, 'number') || isOperator(token, 'too', 'excess');
  const isWhole = main.some((token) => isKind(token, 'adjective', 'noun', 'part'));
  return isWhole && !tokens.slice(start).some(matters) ? main : tokens;
}

/** In "the stretch of the jump" and "tilt the bands", the second part only says where the first one is. */
function isOwner(token: Token, run: readonly Token[]): boolean {
  const isObject =
    run.length === 2 && run[0]!.sense.kind === 'part' && run[0]!.sense.key && isOperator(run[1], 'the');
  if (isObject && isKind(token, 'part')) return true;
  const [part, link] = run.filter((each) => !isOperator(each, 'the')).slice(-2);
  const isLinked = isOperator(link, 'context', 'to', 'from') && !isHan(link!.text);
  return isKind(token, 'part') && isKind(part, 'part') && isLinked && !senseOf(part, 'part')?.part.color;
}

/** Whether the token needs a place that the phrase has already filled. */
function clashes(phrase: Phrase, token: Token, previous?: Token): boolean {
  const { part, noun, adjective, quantity, endsInPart } = phrase;
  const { sense } = token;
  switch (sense.kind) {
    case 'part':
      return part ? part.part !== sense.part : Boolean(noun && quantity);
    case 'noun':
      return Boolean(noun ?? (part && (quantity ?? (adjective && !endsInPart))));
    case 'adjective':
      if (adjective) return adjective.scale !== sense.scale;
      return noun !== undefined && noun !== sense.scale && !isMagnitude(sense.scale) && hasPredicate(phrase);
    case 'color':
      return Boolean(phrase.colors.length && part?.part.color && endsInPart);
    case 'number':
      return Boolean(quantity);
    default: {
      // "Gold not silver" needs no comma.
      const followsChoice = isKind(previous, 'option', 'color') && !isHan(previous!.text);
      return followsChoice && isOperator(token, 'not', 'dont', 'off', 'keep');
    }
  }
}

/** In "it lags before it responds", only the complaint is a request. */
function withoutAsides(phrases: Phrase[]): Phrase[] {
  if (!phrases.some((each) => each.adjective?.isComplaint || has(each, 'too'))) return phrases;
  return phrases.filter(
    (each) =>
      each.adjective?.isComplaint !== false ||
      each.isComparative ||
      [...each.operators].some((operator) => !['to', 'context', 'the'].includes(operator)) ||
      hasChoice(each),
  );
}

/** A clause as phrases: "more glow less speed" has two, though nothing parts them. */
export function splitPhrases(clause: Clause): Phrase[] {
  const tokens = withoutFormer(withoutCircumstance(clause.tokens));
  const situation = tokens.find(isSituation);
  const phrases: Phrase[] = [];
  let run: Token[] = [];
  for (const token of tokens) {
    if (isKind(token, 'filler', 'unknown', 'foreign')) continue;
    if (situation && token !== situation && isKind(token, 'part')) continue;
    if (isOwner(token, run)) continue;
    if (run.length && clashes(toPhrase(clause, run), token, run.at(-1))) {
      // Operators just before the new head belong to it, if the old phrase is whole without them.
      const headEnd =
        run.findLastIndex(({ sense }) => sense.kind !== 'operator' || TRAILING.has(sense.operator)) + 1;
      const shorter = toPhrase(clause, run.slice(0, headEnd));
      const cut = hasPredicate(shorter) || hasChoice(shorter) ? headEnd : run.length;
      phrases.push({ ...toPhrase(clause, run.slice(0, cut)), isLeading: true });
      run = run.slice(cut);
    }
    run.push(token);
  }
  return withoutAsides([...phrases, toPhrase(clause, run)]);
}
