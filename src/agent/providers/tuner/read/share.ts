import type { Operator } from '../language/grammar';
import { has, hasPredicate, hasTopic, says, type Phrase } from './phrases';

/** Operators that reach across "and": "less bright and saturated", "no glow or reflection". */
const DISTRIBUTED: readonly Operator[] = [
  'less',
  'too',
  'so',
  'dont',
  'isnt',
  'not',
  'off',
  'keep',
  'lacking',
  'state',
  'ask',
];

const isBare = (phrase: Phrase) =>
  Boolean(phrase.part ?? phrase.noun) &&
  !hasPredicate(phrase) &&
  !phrase.colors.length &&
  !phrase.options.length;
const isListed = (phrase: Phrase, previous: Phrase) =>
  phrase.clause !== previous.clause && /and|comma/.test(phrase.clause.joiner);

/** Whether what the phrase says could be said of that part. */
function suits({ part, noun, adjective, options, preset, colors }: Phrase, other: Phrase['part']): boolean {
  if (part || !other || options.length || preset) return false;
  if (colors.length) return Boolean(other.part.color);
  const scale = noun ?? adjective?.scale;
  return scale === undefined || (typeof scale === 'string' && scale in other.part);
}

function borrowPredicate(phrase: Phrase, from: Phrase): void {
  phrase.operators = new Set([...phrase.operators, ...from.operators]);
  phrase.adjective = from.adjective;
  phrase.isComparative = from.isComparative;
  phrase.quantity = from.quantity;
}

function shareForward(previous: Phrase, phrase: Phrase): void {
  const isJoined = phrase.clause.joiner === 'and' && phrase.clause !== previous.clause;
  if (
    isBare(phrase) &&
    isJoined &&
    !phrase.operators.has('request') &&
    (previous.part ?? previous.noun) &&
    hasPredicate(previous)
  ) {
    return borrowPredicate(phrase, previous);
  }
  // "It looks like separate circles, not goo" goes on describing.
  if (
    has(phrase, 'not') &&
    says(previous, /^(looks|feels)$/) &&
    says(previous, /^like$/) &&
    !has(previous, 'request')
  )
    phrase.operators.add('isnt');
  const isPlain = phrase.adjective && !phrase.isComparative && !phrase.operators.size;
  if (isJoined && (isPlain || (isBare(phrase) && has(previous, 'ask')))) {
    for (const each of DISTRIBUTED) if (has(previous, each)) phrase.operators.add(each);
  }
  if (has(previous, 'keep', 'fine', 'off') || previous.options.length || previous.colors.length) return;
  // "The glow is too big, make it smaller", "the dots bigger and brighter", "没人说话时，它还在闪".
  const isAboutWhole =
    previous.endsInPart && hasTopic(phrase) && says(phrase, /^(it|everything|overall|整体)$/);
  const isSameThought = phrase.clause.joiner !== 'with' && !isAboutWhole;
  const takesPart = suits(phrase, previous.part) || (isBare(previous) && !phrase.part);
  if (isSameThought && takesPart && (hasPredicate(phrase) || phrase.colors.length)) {
    const isNewRequest = phrase.quantity === undefined && !hasTopic(phrase) && hasPredicate(previous);
    if (!isNewRequest) phrase.part = previous.part;
    if (isBare(previous) && !phrase.noun) phrase.noun = previous.noun;
  } else if (isBare(previous) && previous.noun && !phrase.part && !phrase.noun && !isJoined)
    phrase.noun = previous.noun;
  // "Too slow, try 1.5 s".
  if (phrase.quantity && !phrase.adjective && !phrase.noun && phrase.part === previous.part) {
    phrase.noun = previous.noun ?? previous.adjective?.scale;
  }
}

function shareBackward(phrase: Phrase, next: Phrase): void {
  // "Brightness and saturation up", "亮度和饱和度都调高".
  if (
    isBare(phrase) &&
    isListed(next, phrase) &&
    (next.part ?? next.noun) &&
    hasPredicate(next) &&
    !next.endsInPart
  ) {
    return borrowPredicate(phrase, next);
  }
  // "Fewer, bigger dots".
  const isAttribute = hasPredicate(phrase) && !has(phrase, 'too', 'state', 'excess') && !phrase.noun;
  const isAdjacent = next.clause === phrase.clause || isListed(next, phrase);
  const isParallel = !hasTopic(phrase) || Boolean(next.adjective) || next.clause === phrase.clause;
  if (isAttribute && isAdjacent && isParallel && next.endsInPart && suits(phrase, next.part)) {
    phrase.part = next.part;
    phrase.endsInPart = true;
  }
}

/** Fills in what each phrase leaves to its neighbours. */
export function shareBetween(phrases: readonly Phrase[]): void {
  for (let at = phrases.length - 2; at >= 0; at--) shareBackward(phrases[at]!, phrases[at + 1]!);
  for (let at = 1; at < phrases.length; at++) shareForward(phrases[at - 1]!, phrases[at]!);
}
