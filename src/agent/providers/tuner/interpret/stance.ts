import { CUES } from '../language/cues';
import { has, isGraded, isNegated, says, type Phrase } from '../read/phrase';
import { isHan, isKind, isOperator } from '../read/tokens';
import { isMood } from './targets';

/** Whether it describes how things are, as in "it's a bit slow", instead of asking for something. */
export function isStatement(phrase: Phrase): boolean {
  if (says(phrase, 'wish') || phrase.isComparative || isGraded(phrase)) return false;
  if (has(phrase, 'request', 'choose', 'somewhat', 'barely', 'max')) return false;
  const isNarrated = CUES.narrator.test(phrase.clause.tokens[0]!.text);
  return has(phrase, 'state') || isNarrated || (says(phrase, 'grumble') && !phrase.endsInPart);
}

export function isComplaint(phrase: Phrase): boolean {
  return phrase.adjective?.isComplaint || has(phrase, 'too', 'excess') || isStatement(phrase);
}

/** "It looks elegant" and "it feels like a rainbow" ask for nothing. */
export function isRemark(phrase: Phrase): boolean {
  const { adjective, part } = phrase;
  if (!isStatement(phrase) || part?.part.mention || says(phrase, 'grumble')) return false;
  if (isNegated(phrase) || has(phrase, 'too', 'excess', 'lacking')) return false;
  if (adjective) return isMood(adjective.scale) && !adjective.isComplaint;
  return says(phrase, 'appearance') && says(phrase, 'like');
}

export function isQuestion(phrase: Phrase): boolean {
  const { tokens, hasQuestionMark } = phrase.clause;
  const opener = tokens.find((token) => !isKind(token, 'filler') && !isOperator(token, 'request', 'so'));
  // In English, a question word deep in a clause seldom asks: "I like how it glows".
  const asks = tokens.some(
    (token) =>
      isOperator(token, 'ask') &&
      (token === opener || hasQuestionMark || isHan(token.text) || CUES.explain.test(token.text)),
  );
  // 怎么这么亮 and "how is it so slow" complain.
  if (asks) return !has(phrase, 'too', 'so', 'fine') || (hasQuestionMark && !says(phrase, 'how'));
  const isYesOrNo = (hasQuestionMark && CUES.inversion.test(tokens[0]!.text)) || tokens.at(-1)!.text === '吗';
  return isYesOrNo && !has(phrase, 'request', 'more', 'somewhat');
}

/** Whether it asks for something to be left as it is. */
export function isKept(phrase: Phrase): boolean {
  const { adjective, isComparative, part } = phrase;
  if (has(phrase, 'too', 'excess', 'lacking', 'so') || (part?.part.mention && !says(phrase, 'same')))
    return false;
  if (has(phrase, 'fine', 'enough')) return !isNegated(phrase) && !has(phrase, 'request') && !isComparative;
  if (has(phrase, 'keep')) {
    // "Keep it subtle" and "keep it lower" are wishes.
    const isWish =
      isComparative || isGraded(phrase) || isMood(adjective?.scale) || adjective?.scale === 'strength';
    return says(phrase, 'same') || !(isWish || phrase.quantity);
  }
  if (adjective?.isComplaint) return false;
  // "Don't remove the glow", "no faster", 别变暗.
  const isChange =
    isComparative ||
    has(phrase, 'become', 'off', 'reset', 'up', 'down', 'less') ||
    (has(phrase, 'more') && has(phrase, 'dont'));
  return has(phrase, 'dont', 'not') ? isChange : has(phrase, 'off') && isComparative === true;
}

export function isRemoval(phrase: Phrase): boolean {
  if (has(phrase, 'too', 'so', 'excess', 'enough', 'slightly', 'somewhat')) return false;
  return (
    has(phrase, 'off', 'stop') || (has(phrase, 'dont', 'not') && !has(phrase, 'isnt') && !phrase.adjective)
  );
}

/** "3 seconds, not 1". */
export function isRefusedValue(phrase: Phrase): boolean {
  const isPlain =
    !phrase.adjective && !isGraded(phrase) && !has(phrase, 'context') && !says(phrase, 'bareNot');
  return phrase.quantity !== undefined && has(phrase, 'not') && isPlain;
}

/** Disliking the speed or the colours does not say which way to go. */
export function isVagueDislike(phrase: Phrase): boolean {
  const { adjective, noun, part } = phrase;
  const isDislike = has(phrase, 'dont') && says(phrase, 'dislike') && !adjective && !has(phrase, 'too', 'so');
  const isQuality = phrase.clause.tokens.some(({ senses }) => senses.some(({ kind }) => kind === 'noun'));
  return isDislike && Boolean(noun ?? part?.part.color ?? isQuality);
}
