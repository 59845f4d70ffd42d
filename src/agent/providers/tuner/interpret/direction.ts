import { MAGNITUDES } from '../language/qualities';
import type { Scale } from '../lexicon/sense';
import { has, isGraded, isNegated, says, type Phrase } from '../read/phrase';
import type { Amount } from './intent';
import { isRemoval, isStatement } from './stance';

/** The scale that the phrase moves along. In "speed higher", "higher" gives only the direction. */
export function scaleOf({ noun, adjective }: Phrase): Scale | undefined {
  const isMagnitude = typeof adjective?.scale === 'string' && MAGNITUDES[adjective.scale] === 1;
  return noun && (!adjective || isMagnitude) ? noun : adjective?.scale;
}

/** A fault is put right, unless it is asked for: "harsher", "make it barely visible". */
function isFaultWanted(phrase: Phrase): boolean {
  if (isNegated(phrase) || has(phrase, 'too', 'less', 'down', 'off', 'stop', 'state')) return false;
  return has(phrase, 'more') || phrase.isComparative || (says(phrase, 'wish') && !says(phrase, 'sufferer'));
}

/** 1 for more of the scale, -1 for less, 0 when the phrase does not say. */
export function directionOf(phrase: Phrase): number {
  const { adjective } = phrase;
  const sign = adjective?.sign ?? 1;
  // In "slow it down", "down" is part of the verb.
  const isLess = has(phrase, 'less', 'min') || (has(phrase, 'down') && sign > 0 && !phrase.isComparative);
  const said = isLess ? -sign : sign;

  if (has(phrase, 'lacking') || (has(phrase, 'enough') && has(phrase, 'not', 'isnt'))) return sign;
  if (adjective?.isComplaint) return isFaultWanted(phrase) ? sign : -sign;
  if (has(phrase, 'too', 'excess'))
    return !adjective && !has(phrase, 'much', 'more', 'excess') && says(phrase, 'little') ? 1 : -said;
  if (has(phrase, 'off', 'stop', 'dont')) return -said;
  // "Barely a hairline" and "barely visible" both report too little.
  if (adjective && says(phrase, 'scarcely')) return 1;
  if (has(phrase, 'isnt', 'not')) {
    // "Not so bright" asks for less; "it isn't very bright" and 不亮 ask for more.
    const reportsLack =
      has(phrase, 'isnt') || (adjective && (has(phrase, 'state') || says(phrase, 'bareNot')));
    return reportsLack && !has(phrase, 'so') ? said : -said;
  }
  if (adjective) return isStatement(phrase) ? -said : said;
  if (isGraded(phrase)) return says(phrase, 'rather') ? -said : said;
  if (has(phrase, 'state') && says(phrase, 'much')) return -1;
  return has(phrase, 'on', 'max', 'min') ? said : 0;
}

/** How many ordinary steps it asks for. */
export function degreeOf(phrase: Phrase): number {
  if (has(phrase, 'barely')) return 0.35;
  if (has(phrase, 'slightly')) return 0.5;
  const isStressed = has(phrase, 'much') || (has(phrase, 'max') && !isNegated(phrase));
  if (isStressed && !has(phrase, 'so')) return 2;
  const isHedged = has(phrase, 'dont', 'not') && has(phrase, 'so', 'too');
  return has(phrase, 'somewhat') || isHedged ? 0.7 : 1;
}

function isAllTheWay(phrase: Phrase, direction: number): boolean {
  const { adjective } = phrase;
  if (has(phrase, 'too')) return false;
  if (has(phrase, 'min') || (isRemoval(phrase) && !adjective?.isComplaint)) return true;
  // "It is totally washed out" and "not all at once" do not ask for the opposite extreme.
  if (adjective && direction !== adjective.sign) return false;
  return (
    has(phrase, 'max') || (adjective?.isAbsolute === true && !has(phrase, 'more', 'slightly', 'somewhat'))
  );
}

export function amountOf(phrase: Phrase, direction: number): Amount {
  const { quantity, adjective } = phrase;
  if (!quantity)
    return isAllTheWay(phrase, direction) ? { mode: 'limit' } : { mode: 'steps', steps: degreeOf(phrase) };
  // "A third faster" adds a third, where "a third as fast" takes one.
  if (quantity.isRatio && quantity.value < 1 && direction > 0 && !has(phrase, 'so', 'to')) {
    return { mode: 'by', quantity: { value: quantity.value * 100, unit: '%' } };
  }
  const isFactor = quantity.isRatio || (quantity.unit === '×' && direction !== 0);
  const isComparison =
    phrase.isComparative ||
    isGraded(phrase) ||
    (adjective && (quantity.unit === '%' || says(phrase, 'bareComparative')));
  const isRelative = isFactor || has(phrase, 'by') || (isComparison && !has(phrase, 'to', 'replace'));
  return { mode: isRelative ? 'by' : 'to', quantity };
}
