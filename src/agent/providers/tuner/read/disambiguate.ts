import { shade } from '../colors';
import { CUES } from '../language/cues';
import { isMagnitude } from '../language/qualities';
import type { Sense } from '../lexicon/sense';
import { isHan, isKind, isOperator, senseOf, type Token } from './tokens';

type Kind = Sense['kind'];

const USUAL_ORDER = 'number option part noun adjective color filler preset foreign offTopic shade'.split(
  ' ',
) as Kind[];
/** How many tokens on each side have a say. */
const REACH = 6;

interface Surroundings {
  before?: Token;
  after?: Token;
  near: readonly Token[];
}

const can = (token: Token | undefined, ...kinds: Kind[]) => kinds.some((kind) => senseOf(token, kind));
const isOnlyPart = (token: Token) =>
  can(token, 'part') && !can(token, 'option', 'noun', 'adjective', 'filler');

/** Whether it says how much of something is wanted. */
function isModifier(token: Token): boolean {
  if (
    isOperator(token, 'more', 'less', 'up', 'down', 'too', 'so', 'excess', 'lacking', 'enough', 'max', 'min')
  )
    return true;
  if (can(token, 'part')) return false;
  return can(token, 'option') ? token.degree !== undefined : can(token, 'adjective', 'noun', 'number');
}

/** For a part whose name is also a small word: "turn", "drop", 点. */
function isNamed(token: Token, { before, after }: Surroundings): boolean {
  if (!can(token, 'operator') && senseOf(token, 'part')!.part.amount) return true;
  if (isHan(token.text)) {
    // 点 is "a little" straight after a predicate, and otherwise a dot.
    const followsVerb = isOperator(before, 'more', 'less', 'up', 'down', 'request', 'become', 'again');
    return !can(token, 'operator') || !(followsVerb || can(before, 'adjective'));
  }
  if (
    token.text.endsWith('s') ||
    isOperator(before, 'the', 'more', 'less', 'off', 'up', 'down', 'ask', 'reset')
  )
    return true;
  const isQualified =
    can(token, 'operator') && (isOperator(after, 'too', 'so') || after?.degree !== undefined);
  return (
    isQualified ||
    ((!before || isOperator(before, 'request')) && (isOperator(after, 'to') || isKind(after, 'number')))
  );
}

/** "Lines" is a choice by itself, and a part in "thinner lines". */
function optionOrOther(token: Token, { before, after, near }: Surroundings, isModified: boolean): Kind {
  const isListed =
    near.some((other) => can(other, 'color')) && !near.some((other) => isOperator(other, 'instead'));
  if (can(token, 'color') && isListed) return 'color';
  if (can(token, 'part') && isModified && !near.some(isOnlyPart)) return 'part';
  const isGraded = isOperator(before, 'more', 'less', 'too', 'so') || isOperator(after, 'somewhat');
  const describesPart = senseOf(after, 'part')?.part.words && !can(after, 'option');
  return can(token, 'adjective') && (isGraded || describesPart) ? 'adjective' : 'option';
}

function preferredKind(token: Token, surroundings: Surroundings): Kind | undefined {
  const { before, after, near } = surroundings;
  if (can(token, 'preset') && near.some((other) => isOperator(other, 'preset'))) return 'preset';
  if (can(token, 'shade') && can(after, 'color') && !token.degree && !isOperator(before, 'too'))
    return 'shade';
  if (token.degree && can(token, 'adjective')) return 'adjective';
  if (can(token, 'part') && can(token, 'operator', 'filler') && !can(token, 'option')) {
    return isNamed(token, surroundings) ? 'part' : can(token, 'operator') ? 'operator' : 'filler';
  }
  if (can(token, 'operator') && !(isHan(token.text) && can(token, 'part') && isNamed(token, surroundings))) {
    // "A drop" and "direction: down" are choices.
    const keys = Object.keys(senseOf(token, 'option')?.moves ?? {});
    const isChosen =
      before?.text === 'a' || near.some((other) => keys.includes(senseOf(other, 'part')?.key ?? ''));
    return keys.length && isChosen ? 'option' : token.sense.kind;
  }

  const takesColor = Boolean(senseOf(token, 'part')?.part.color) && near.some((other) => can(other, 'color'));
  const isModified = takesColor || near.some(isModifier) || isOperator(before, 'off', 'dont', 'keep', 'ask');
  if (can(token, 'option')) return optionOrOther(token, surroundings, isModified);
  if (!can(token, 'part')) return undefined;
  // "Brightness" is a parameter by itself, and a quality in "the brightness of the glow".
  if (can(token, 'noun')) return near.some(isOnlyPart) ? 'noun' : 'part';
  const describesAnother = near.some(
    (other) => isKind(other, 'part') && !can(other, 'adjective', 'noun', 'filler'),
  );
  return !isModified || describesAnother ? 'adjective' : 'part';
}

/** The few words that change their class with their neighbours' settled senses. */
function recast(clause: readonly Token[], at: number): Sense {
  const { sense, text, degree } = clause[at]!;
  const [before, after] = [clause[at - 1], clause[at + 1]];
  // "The colours look flat" describes; "a flat look" does not.
  if (/^(look|feel)$/.test(text) && after && (isKind(before, 'part') || before?.text === 'they')) {
    return { kind: 'operator', operator: 'state' };
  }
  // With nothing else named, "too much motion" is about the motion.
  const isAlone = () =>
    !clause.some((each) => can(each, 'adjective', 'noun', 'part', 'option', 'color', 'number'));
  const isMeasure = (each: Token) =>
    isOperator(each, 'more', 'less', 'up', 'down', 'excess', 'lacking', 'enough', 'isnt', 'min');
  if (CUES.motion.test(text) && isAlone() && clause.some(isMeasure)) return { kind: 'noun', scale: 'motion' };
  // "Too far" by itself is about the last step, not about distance.
  if (text === 'far' && isOperator(before, 'too') && clause.length === 2)
    return { kind: 'operator', operator: 'excess' };
  // "That halo" points; "that bright" compares.
  if (text === 'that' && isKind(after, 'part') && !isKind(before, 'part'))
    return { kind: 'operator', operator: 'the' };
  // "The halo round the button" asks for nothing round.
  if (isKind(before, 'part') && `${text} ${after?.text} `.startsWith('round the ')) return { kind: 'filler' };
  // "The two colours" asks for no number.
  if (sense.kind === 'number' && before?.text === 'the' && !sense.quantity.unit) return { kind: 'filler' };
  // "Against our busy background" says where the effect is.
  const isSetting =
    can(after, 'foreign') &&
    !isKind(after, 'part', 'option') &&
    clause.slice(0, at).some((each) => isOperator(each, 'context'));
  if (isSetting && isKind(clause[at], 'adjective', 'color')) return { kind: 'filler' };
  if (sense.kind !== 'adjective') return sense;

  // 小 before a name is fond, and 厉害 after a complaint only stresses it.
  const stresses =
    text === '厉害' && clause.slice(0, at).some((each) => senseOf(each, 'adjective')?.isComplaint);
  if (stresses || (text === '小' && isKind(after, 'option'))) return { kind: 'filler' };

  // Before a magnitude, an adjective is a noun: "it lingers too long", 科技感弱一点.
  const isNominal =
    typeof sense.scale === 'object' || text.endsWith('感') || /^[感得]$/.test(after?.text ?? '');
  const isMeasured = clause
    .slice(at + 1, at + 5)
    .some((each) => each.sense.kind === 'adjective' && isMagnitude(each.sense.scale));
  return isNominal && isMeasured && !degree && sense.sign > 0 && !sense.isComplaint
    ? { kind: 'noun', scale: sense.scale }
    : sense;
}

/** Settles what each token of a clause means, from its neighbours. */
export function disambiguate(clause: readonly Token[]): void {
  clause.forEach((token, at) => {
    if (token.senses.length === 1) return;
    const near = clause.slice(Math.max(0, at - REACH), at + REACH + 1).filter((other) => other !== token);
    const preferred = preferredKind(token, { before: clause[at - 1], after: clause[at + 1], near });
    const kind =
      preferred && can(token, preferred) ? preferred : USUAL_ORDER.find((each) => can(token, each));
    token.sense = senseOf(token, kind ?? 'operator')!;
  });
  clause.forEach((token, at) => {
    const color = senseOf(clause[at + 1], 'color');
    if (token.sense.kind === 'shade' && color) {
      clause[at + 1]!.sense = { kind: 'color', hex: shade(color.hex, token.sense.lightness) };
    }
    token.sense = token.sense.kind === 'shade' ? { kind: 'filler' } : recast(clause, at);
  });
}
