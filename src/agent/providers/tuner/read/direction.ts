import { MAGNITUDES } from '../language/qualities';
import type { Scale } from '../lexicon/sense';
import { has, says, type Phrase } from './phrases';
import { isMood } from './targets';

/** The scale that the phrase moves along. In "speed higher", "higher" gives only the direction. */
export function scaleOf({ noun, adjective }: Phrase): Scale | undefined {
  const isMagnitude = typeof adjective?.scale === 'string' && MAGNITUDES[adjective.scale] === 1;
  return noun && (!adjective || isMagnitude) ? noun : adjective?.scale;
}

const isAskedFor = (phrase: Phrase) =>
  says(phrase, /^(make|want|wants|need|needs|should|id like|让|想要|希望|做)$/);

/** Whether it describes how things are, as in "it's a bit slow", instead of asking for something. */
function isStatement(phrase: Phrase): boolean {
  if (
    isAskedFor(phrase) ||
    phrase.isComparative ||
    has(phrase, 'request', 'choose', 'more', 'less', 'up', 'down', 'somewhat', 'barely', 'max')
  )
    return false;
  const isEnglishHedge = says(phrase, /^(bit|little|tad|touch|so|好)$/);
  const isNarrated = /^(it|he|she|they|everything)$/.test(phrase.clause.tokens[0]!.text);
  return has(phrase, 'state') || isNarrated || (isEnglishHedge && !phrase.endsInPart);
}

/** Whether it asks for something to be left as it is. */
export function isKept(phrase: Phrase): boolean {
  const isNegated = has(phrase, 'dont', 'not', 'isnt');
  if (
    has(phrase, 'too', 'excess', 'lacking', 'so') ||
    (phrase.part?.part.mention && !says(phrase, /^(idle|same)$/))
  )
    return false;
  if (has(phrase, 'fine')) return !isNegated && !has(phrase, 'request') && !phrase.isComparative;
  if (has(phrase, 'enough')) return !isNegated && !has(phrase, 'request');
  if (has(phrase, 'keep'))
    return (
      !phrase.quantity &&
      !(phrase.isComparative && !says(phrase, /^(same|不变)$/)) &&
      !isMood(phrase.adjective?.scale) &&
      phrase.adjective?.scale !== 'strength'
    );
  if (has(phrase, 'dont', 'not') && has(phrase, 'off', 'reset')) return true;

  const isChange =
    phrase.isComparative ||
    has(phrase, 'become', 'up', 'down', 'less') ||
    (has(phrase, 'more') && has(phrase, 'dont'));
  if (isChange && !phrase.adjective?.isComplaint)
    return has(phrase, 'dont', 'not') || (has(phrase, 'off') && Boolean(phrase.isComparative));
  return false;
}

/** "It looks elegant" and "it feels like a rainbow" ask for nothing. */
export function isRemark(phrase: Phrase): boolean {
  const { adjective } = phrase;
  if (
    !isStatement(phrase) ||
    has(phrase, 'too', 'not', 'isnt', 'lacking', 'slightly') ||
    says(phrase, /^有.?[点些]/)
  )
    return false;
  return adjective
    ? isMood(adjective.scale) && !adjective.isComplaint
    : says(phrase, /^(looks|feels|seems)$/) && says(phrase, /^like$/);
}

export function isRemoval(phrase: Phrase): boolean {
  if (has(phrase, 'too', 'so', 'excess', 'enough', 'slightly', 'somewhat')) return false;
  return (
    has(phrase, 'off', 'stop') || (has(phrase, 'dont', 'not') && !has(phrase, 'isnt') && !phrase.adjective)
  );
}

/** 1 for more of the scale, -1 for less, 0 when the phrase does not say. */
export function directionOf(phrase: Phrase): number {
  const { adjective } = phrase;
  const isLess =
    has(phrase, 'less', 'min') ||
    (has(phrase, 'down') && !(adjective && (adjective.sign < 0 || phrase.isComparative)));
  const base = (adjective?.sign ?? 1) * (isLess ? -1 : 1);

  if (has(phrase, 'lacking') || (has(phrase, 'enough') && has(phrase, 'not', 'isnt')))
    return adjective?.sign ?? 1;
  if (adjective?.isComplaint) {
    const isWanted =
      !has(phrase, 'too', 'less', 'down', 'dont', 'not', 'isnt', 'off', 'stop', 'state') &&
      (has(phrase, 'more') ||
        phrase.isComparative ||
        (isAskedFor(phrase) && !says(phrase, /^(me|my|我|人|用户|fix)$/)));
    return isWanted ? adjective.sign : -adjective.sign;
  }
  if (has(phrase, 'too', 'excess')) {
    const isTooLittle = !adjective && says(phrase, /^little$/);
    return isTooLittle ? 1 : -base;
  }
  if (has(phrase, 'off', 'stop', 'dont')) return -base;
  // "Not so bright" asks for less; "it isn't very bright" and "不亮" ask for more.
  if (has(phrase, 'isnt', 'not')) {
    const isObserved = has(phrase, 'isnt', 'state') || says(phrase, /^不$/);
    return has(phrase, 'so') || !isObserved || (!adjective && !has(phrase, 'isnt')) ? -base : base;
  }
  if (adjective) return isStatement(phrase) || (has(phrase, 'so') && has(phrase, 'state')) ? -base : base;
  if (has(phrase, 'state') && has(phrase, 'much') && !has(phrase, 'more', 'less', 'up', 'down')) return -1;
  if (has(phrase, 'state') && has(phrase, 'more', 'less') && says(phrase, /^有.?[点些]/)) return -base;
  return has(phrase, 'more', 'less', 'up', 'down', 'on', 'max', 'min') ? base : 0;
}

/** How many ordinary steps it asks for. */
export function degreeOf(phrase: Phrase): number {
  if (has(phrase, 'barely')) return 0.35;
  if (has(phrase, 'slightly')) return 0.5;
  if (has(phrase, 'much') && !has(phrase, 'so')) return 2;
  const isHedged = has(phrase, 'dont', 'not') && has(phrase, 'so', 'too');
  return has(phrase, 'somewhat') || isHedged ? 0.7 : 1;
}
