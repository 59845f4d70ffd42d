import type { Operator } from '../language/grammar';
import { KIN } from '../language/qualities';
import { has, hasChoice, hasPredicate, hasTopic, says, type Phrase } from './phrase';

/** Operators that reach across "and": "less bright and saturated", "too big and heavy". */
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
];

const hasSubject = ({ part, noun }: Phrase) => Boolean(part ?? noun);
const isBare = (phrase: Phrase) => hasSubject(phrase) && !hasPredicate(phrase) && !hasChoice(phrase);

/** "Hmm" and "why?" do not part a pronoun from its subject. */
const isInterjection = (phrase: Phrase) =>
  !hasTopic(phrase) && !phrase.quantity && [...phrase.operators].every((each) => each === 'state');

function isJoinedBy(previous: Phrase, { clause }: Phrase, ...joiners: Operator[]): boolean {
  return clause !== previous.clause && joiners.includes(clause.joiner);
}

/** Whether what the phrase says could be said of that part. */
function suits(phrase: Phrase, other: Phrase['part']): boolean {
  if (phrase.part || !other) return false;
  if (hasChoice(phrase)) return Boolean(phrase.colors.length && other.part.color);
  const scale = phrase.noun ?? phrase.adjective?.scale;
  if (typeof scale !== 'string') return scale === undefined;
  return [scale, ...(KIN[scale] ?? [])].some((each) => each in other.part);
}

function borrowPredicate(phrase: Phrase, { operators, adjective, isComparative, quantity }: Phrase): void {
  Object.assign(phrase, { adjective, isComparative, quantity });
  for (const each of operators) phrase.operators.add(each);
}

function inheritOperators(previous: Phrase, phrase: Phrase): void {
  // "It looks like separate circles, not goo" goes on describing.
  if (has(phrase, 'not') && says(previous, 'appearance') && says(previous, 'like'))
    phrase.operators.add('isnt');
  if (!isJoinedBy(previous, phrase, 'and')) return;
  if (isBare(phrase) && has(previous, 'ask')) phrase.operators.add('ask');
  else if (isBare(phrase) && !has(phrase, 'request') && hasSubject(previous))
    borrowPredicate(phrase, previous);
  else if (phrase.adjective && !phrase.isComparative && !phrase.operators.size) {
    for (const each of DISTRIBUTED) if (has(previous, each)) phrase.operators.add(each);
  }
}

/** "The glow is too big, make it smaller", "没人说话时，它还在闪". */
function inheritSubject(previous: Phrase, phrase: Phrase): void {
  if (!phrase.part && says(phrase, 'plural') && phrase.clause !== previous.clause && !has(previous, 'off')) {
    phrase.part = previous.part ?? previous.chosenPart;
  }
  if (has(previous, 'keep', 'fine', 'off') || hasChoice(previous) || phrase.clause.joiner === 'with') return;
  if (phrase.part || !(hasPredicate(phrase) || phrase.colors.length)) return;
  if (previous.endsInPart && hasTopic(phrase) && says(phrase, 'whole')) return;
  // In "too slow, turn it up", the second part adds nothing.
  if (!hasTopic(phrase) && !phrase.quantity && hasPredicate(previous)) return;

  if (isBare(previous) || suits(phrase, previous.part)) phrase.part = previous.part;
  if (isBare(previous)) phrase.noun ??= previous.noun;
  // "Too slow, try 1.5 s".
  else if (phrase.quantity && !phrase.adjective) phrase.noun ??= previous.noun ?? previous.adjective?.scale;
}

function shareBackward(phrase: Phrase, next: Phrase): void {
  const isListed = isJoinedBy(phrase, next, 'and', 'comma');
  // "Brightness and saturation up", "亮度和饱和度都调高".
  if (isBare(phrase) && isListed && hasSubject(next) && !next.endsInPart)
    return borrowPredicate(phrase, next);

  // "Fewer, bigger dots".
  const isAttribute =
    hasPredicate(phrase) && !phrase.noun && !has(phrase, 'too', 'state', 'excess') && !says(phrase, 'whole');
  const isParallel = next.clause === phrase.clause || (isListed && (!hasTopic(phrase) || next.adjective));
  if (isAttribute && isParallel && next.endsInPart && suits(phrase, next.part)) {
    Object.assign(phrase, { part: next.part, endsInPart: true });
  }
}

/** Fills in what each phrase leaves to its neighbours. */
export function shareBetween(all: readonly Phrase[]): void {
  const phrases = all.filter((phrase) => !isInterjection(phrase));
  for (let at = phrases.length - 2; at >= 0; at--) shareBackward(phrases[at]!, phrases[at + 1]!);
  for (let at = 1; at < phrases.length; at++) {
    inheritOperators(phrases[at - 1]!, phrases[at]!);
    inheritSubject(phrases[at - 1]!, phrases[at]!);
  }
}
