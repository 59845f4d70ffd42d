import type { Moves, Subject } from '../../../../effects/vocabulary';
import { CUES } from '../language/cues';
import { PAUSE } from '../language/moods';
import { textOf } from '../read/clauses';
import { has, hasPredicate, isNegated, type Phrase } from '../read/phrase';
import { isKind, isOperator } from '../read/tokens';
import { amountOf, directionOf, scaleOf } from './direction';
import { nudge, RANK, type Intent } from './intent';
import { isRemoval } from './stance';
import { isMood, movesFor } from './targets';

const isSwitch = (moves: Moves) => typeof Object.values(moves)[0] === 'boolean';

/** More seconds are more, though the speed falls. */
const asTimes = (moves: Moves): Moves =>
  Object.fromEntries(
    Object.entries(moves).map(([key, move]) => [key, typeof move === 'number' ? Math.abs(move) : move]),
  );

/** A number with no quality goes by its unit: "3 seconds", "64 px". */
function movesForUnit({ quantity, part }: Phrase, whole: Subject): Moves | undefined {
  const { amount, speed, length, size, thickness } = part?.namesake ?? part?.part ?? whole;
  if (quantity?.unit.endsWith('s')) return asTimes({ ...(part && amount), ...speed, ...length });
  if (quantity?.unit === 'px') return { ...size, ...thickness, ...(part && amount) };
  if (part) return amount;
  if (quantity?.unit === '%' || (quantity?.isRatio && quantity.value < 1)) return whole.strength;
  return quantity?.unit === '×' && !quantity.isRatio ? whole.speed : undefined;
}

function movesOf(phrase: Phrase, whole: Subject): Moves | undefined {
  const part = phrase.part?.part;
  const scale = scaleOf(phrase);
  const isLongerInTime = scale === 'length' && !part && phrase.quantity?.unit.endsWith('s');
  if (scale && !isLongerInTime) return movesFor(whole, part, scale);
  if (phrase.quantity) return movesForUnit(phrase, whole);
  const isDial = typeof Object.values(part?.presence ?? {})[0] === 'number';
  const isOnOrOff = isRemoval(phrase) || (!isDial && (has(phrase, 'on') || !hasPredicate(phrase)));
  return (isOnOrOff ? part?.presence : undefined) ?? part?.amount;
}

/** "It reacts to my keyboard" names a situation and gives no direction, so the situation's own applies. */
function situationIntent(phrase: Phrase): Intent | undefined {
  const part = phrase.part?.part;
  const scale = scaleOf(phrase);
  if (!part?.mention || (typeof scale === 'string' && part[scale])) return undefined;
  // "Hold still in silence" pauses nothing: it takes away what the situation has of its own.
  if (scale === PAUSE.moves && part.amount) {
    if (directionOf(phrase) < 0) return nudge(part.amount, 1, RANK.part);
    return { ...nudge(part.amount, -1, RANK.part), amount: { mode: 'limit' } };
  }
  const isRefused = isNegated(phrase) || has(phrase, 'off', 'stop', 'keep');
  const isDirected =
    phrase.isComparative ||
    phrase.quantity ||
    has(phrase, 'more', 'less', 'too', 'lacking', 'somewhat') ||
    (has(phrase, 'up', 'down') && !isRefused && !has(phrase, 'state')) ||
    (!scale && (has(phrase, 'off') || (!isRefused && has(phrase, 'request', 'on'))));
  if (isDirected && part.amount) return undefined;
  return {
    ...nudge(part.mention, isRefused && isSwitch(part.mention) ? -1 : 1, RANK.part),
    mayEnable: true,
    phrase,
  };
}

/** Whether a subject with nothing said of it is asked for: "with spikes", "blur the edges". */
function isAskedFor(phrase: Phrase): boolean {
  const { tokens, joiner } = phrase.clause;
  const isImperative = isKind(tokens[0], 'part', 'noun') && CUES.object.test(tokens[1]?.text ?? '');
  return (
    isImperative || joiner === 'with' || has(phrase, 'request', 'choose', 'slightly', 'much', 'somewhat')
  );
}

/** "The glow is too zesty" says nothing of how much glow there is. */
function hasUnknownQuality({ clause: { tokens }, endsInPart }: Phrase): boolean {
  return (
    !endsInPart &&
    tokens.some((token, at) => isOperator(token, 'too', 'more', 'less') && isKind(tokens[at + 1], 'unknown'))
  );
}

function rankOf(phrase: Phrase): number {
  const scale = scaleOf(phrase);
  if (phrase.quantity) return RANK.exact;
  if (phrase.clause.joiner === 'but' && has(phrase, 'dont', 'not', 'keep')) return RANK.hedge;
  if (phrase.part || typeof scale === 'object') return RANK.part;
  return isMood(scale) ? RANK.mood : RANK.quality;
}

/** What a phrase asks to have more of, less of, or at a given value. */
export function adjustmentOf(phrase: Phrase, whole: Subject): Intent | undefined {
  const situation = situationIntent(phrase);
  if (situation) return situation;
  const scale = scaleOf(phrase);
  if (has(phrase, 'opposite') && !scale && whole.turnabout) return nudge(whole.turnabout, 1, RANK.part);
  if (!scale && hasUnknownQuality(phrase)) return { kind: 'unclear', text: textOf(phrase.clause) };
  const moves = movesOf(phrase, whole);
  if (!moves || !Object.keys(moves).length)
    return scale && { kind: 'unsupported', text: textOf(phrase.clause) };

  const isImplied = !phrase.quantity && !phrase.isLeading && (isSwitch(moves) || isAskedFor(phrase));
  const direction = directionOf(phrase) || Number(isImplied);
  if (!direction && !phrase.quantity) return undefined;

  // Nobody switches to the line type in order to have fewer spikes.
  const isParticular =
    typeof scale === 'object' || (phrase.part !== undefined && moves !== movesFor(whole, undefined, scale));
  const lessens = direction < 0 && (typeof scale !== 'string' || has(phrase, 'too'));
  const amount = amountOf(phrase, direction);
  return {
    kind: 'move',
    moves,
    direction,
    amount,
    rank: rankOf(phrase),
    mayEnable: isParticular && !lessens,
    phrase,
  };
}
