import { MAGNITUDES } from '../language/qualities';
import type { Sense } from '../lexicon/sense';
import { shade } from '../act/colors';
import { isHan, isOperator, senseOf, type Token } from './tokens';

const USUAL_ORDER: readonly Sense['kind'][] = [
  'operator',
  'number',
  'option',
  'part',
  'noun',
  'adjective',
  'color',
  'filler',
  'preset',
  'foreign',
  'offTopic',
];

/** Whether it says how much of something is wanted. */
function isModifier(token: Token | undefined): boolean {
  if (!token) return false;
  if (isOperator(token, 'more', 'less', 'up', 'down', 'too', 'excess', 'lacking', 'enough', 'max', 'min'))
    return true;
  if (isOperator(token, 'so')) return true;
  if (senseOf(token, 'option')) return token.degree !== undefined && !senseOf(token, 'part');
  return !senseOf(token, 'part') && token.senses.some(({ kind }) => /adjective|noun|number/.test(kind));
}

const isMagnitude = ({ sense }: Token) =>
  sense.kind === 'adjective' && typeof sense.scale === 'string' && sense.scale in MAGNITUDES;

interface Surroundings {
  before?: Token;
  after?: Token;
  /** Of the other tokens in the clause. */
  has(test: (token: Token) => unknown): boolean;
}

function preferredKinds(token: Token, { before, after, has }: Surroundings): Sense['kind'][] {
  const can = (kind: Sense['kind']) => senseOf(token, kind);
  if (can('preset') && has((other) => isOperator(other, 'preset'))) return ['preset'];
  if (can('shade') && senseOf(after, 'color') && !token.degree && !isOperator(before, 'too'))
    return ['shade'];
  if (token.degree && can('adjective')) return ['adjective'];

  if (can('part') && (can('operator') || (can('filler') && !can('option')))) {
    // 点 is "a little" straight after a predicate, and otherwise a dot.
    if (isHan(token.text)) {
      const followsVerb = isOperator(before, 'more', 'less', 'up', 'down', 'request', 'become', 'again');
      return can('operator') && (followsVerb || senseOf(before, 'adjective')) ? ['operator'] : ['part'];
    }
    const isNoun =
      token.text.endsWith('s') ||
      (!can('operator') && senseOf(token, 'part')!.part.amount) ||
      (can('operator') && (isOperator(after, 'too', 'so') || after?.degree)) ||
      isOperator(before, 'the', 'more', 'less', 'off', 'up', 'down', 'ask', 'reset') ||
      (!before && (isOperator(after, 'to') || after?.sense.kind === 'number'));
    return isNoun ? ['part'] : ['operator', 'filler'];
  }
  if (can('operator')) return [token.sense.kind];

  const takesColor = senseOf(token, 'part')?.part.color && has((other) => senseOf(other, 'color'));
  const isModified = takesColor || has(isModifier) || isOperator(before, 'off', 'dont', 'keep', 'ask');
  if (can('option')) {
    if (can('color') && has((other) => senseOf(other, 'color'))) return ['color'];
    if (
      can('part') &&
      isModified &&
      !has((other) => senseOf(other, 'part') && !senseOf(other, 'option') && !senseOf(other, 'adjective'))
    )
      return ['part'];
    const isGraded = isOperator(before, 'more', 'less', 'too', 'so') || isOperator(after, 'somewhat');
    const describes = senseOf(after, 'part') && !senseOf(after, 'part')?.key && !senseOf(after, 'option');
    if (can('adjective') && (isGraded || describes)) return ['adjective'];
    return ['option'];
  }
  // "Brightness" is a parameter by itself, and a quality in "the brightness of the glow".
  if (can('part') && (can('noun') || can('adjective'))) {
    const isOwned = has(
      (other) =>
        senseOf(other, 'part') &&
        !senseOf(other, 'noun') &&
        !senseOf(other, 'adjective') &&
        !senseOf(other, 'filler'),
    );
    if (isOwned && can('noun')) return ['noun'];
    if (!can('noun') && (!isModified || isOwned)) return ['adjective'];
  }
  if (can('preset') && token.senses.length === 1) return ['preset'];
  return [];
}

/** Settles what each token of a clause means, from its neighbours. */
export function disambiguate(clause: Token[]): void {
  const REACH = 6;
  clause.forEach((token, at) => {
    if (token.senses.length === 1) return;
    const near = [...clause.slice(Math.max(0, at - REACH), at), ...clause.slice(at + 1, at + 1 + REACH)];
    const surroundings = { before: clause[at - 1], after: clause[at + 1], has: near.some.bind(near) };
    const order = [...preferredKinds(token, surroundings), ...USUAL_ORDER];
    token.sense = senseOf(token, order.find((kind) => senseOf(token, kind)) ?? 'shade')!;
  });
  clause.forEach((token, at) => {
    const next = clause[at + 1];
    // "The colours look flat" describes; "a flat look" does not.
    if (
      /^(look|feel)$/.test(token.text) &&
      next &&
      (clause[at - 1]?.sense.kind === 'part' || clause[at - 1]?.text === 'they')
    ) {
      token.sense = { kind: 'operator', operator: 'state' };
    }
    // Before a magnitude, an adjective is a noun: "it lingers too long", 科技感弱一点.
    const isNominal =
      token.sense.kind === 'adjective' &&
      (typeof token.sense.scale === 'object' ||
        token.text.endsWith('感') ||
        /^[感得]$/.test(next?.text ?? ''));
    if (
      token.sense.kind === 'adjective' &&
      isNominal &&
      !token.degree &&
      token.sense.sign > 0 &&
      !token.sense.isComplaint &&
      clause.slice(at + 1, at + 5).some(isMagnitude)
    ) {
      token.sense = { kind: 'noun', scale: token.sense.scale };
    }
    const color = senseOf(next, 'color');
    if (token.sense.kind !== 'shade') return;
    if (color) next!.sense = { kind: 'color', hex: shade(color.hex, token.sense.lightness) };
    token.sense = { kind: 'filler' };
  });
}
