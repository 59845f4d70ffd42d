import type { Moves, Subject } from '../../../../effects/vocabulary';
import { textOf } from '../read/clauses';
import { has, isGraded, says, type Phrase } from '../read/phrase';
import { isKind } from '../read/tokens';
import { adjustmentOf } from './adjustment';
import { amountOf, degreeOf, directionOf } from './direction';
import { nudge, RANK, type Intent, type IntentOf } from './intent';
import { isStatement } from './stance';

/** A phrase with no topic is about the effect as a whole, or about the last request. */
export function commandOf(phrase: Phrase, whole: Subject): Intent | undefined {
  const { quantity, clause } = phrase;
  const [direction, steps] = [directionOf(phrase), degreeOf(phrase)];
  const overall = (moves: Moves | undefined, way: number) =>
    moves && { ...nudge(moves, way, RANK.vague), amount: amountOf(phrase, way) };

  if (quantity) {
    if (has(phrase, 'state') && isStatement(phrase)) return undefined;
    const byUnit = adjustmentOf(phrase, whole);
    // "By half a second" says how far, and leaves which way to the last request.
    if (byUnit && (direction || !has(phrase, 'by'))) return byUnit;
    return { kind: 'follow', direction: 1, amount: amountOf(phrase, direction), fallback: byUnit };
  }
  if (has(phrase, 'help')) return { kind: 'help' };
  if (has(phrase, 'surprise')) return { kind: 'surprise' };
  if (has(phrase, 'preset')) return { kind: 'presets' };
  if (has(phrase, 'keep', 'dont') && !has(phrase, 'again', 'too', 'so')) return undefined;
  if (has(phrase, 'reset')) return { kind: 'reset' };
  if (has(phrase, 'fine')) return { kind: 'praise' };

  const follow = (way: number, size: number, fallback?: Intent): IntentOf<'follow'> => ({
    kind: 'follow',
    direction: way,
    amount: { mode: 'steps', steps: size },
    fallback,
  });
  if (has(phrase, 'stop')) {
    const pause = nudge({ paused: true }, 1, RANK.part);
    // After "it keeps flickering", "stop that" is about the flicker.
    return says(phrase, 'pointer') ? { ...follow(1, 2, pause), needsComplaint: true } : pause;
  }
  // The wrong step is taken back, and one is taken the right way.
  if (has(phrase, 'opposite')) return follow(-1, 2, overall(whole.turnabout, 1));
  if (has(phrase, 'undo')) return follow(-1, steps, { kind: 'noUndo' });
  // "Up" may belong to a verb that was not understood.
  if (clause.tokens.some((token) => isKind(token, 'unknown')))
    return { kind: 'unclear', text: textOf(clause) };

  const isExcess =
    has(phrase, 'excess') ||
    (has(phrase, 'too', 'slightly', 'so') && says(phrase, 'much')) ||
    (has(phrase, 'too') && has(phrase, 'more'));
  if (isExcess && !has(phrase, 'less')) return follow(-1, 0.5, overall(whole.strength, -1));
  if (has(phrase, 'max', 'min') || (has(phrase, 'up', 'down') && !has(phrase, 'again')))
    return overall(whole.strength, direction);
  // "No" by itself is only an answer.
  if (has(phrase, 'off', 'on') && clause.tokens.some(({ text }) => text !== 'no')) {
    return overall(whole.presence ?? whole.strength, direction);
  }
  if (isGraded(phrase) || has(phrase, 'lacking', 'enough'))
    return direction ? follow(direction, steps) : { kind: 'praise' };
  return has(phrase, 'again') ? follow(1, steps, nudge({ paused: false }, 1, RANK.vague)) : undefined;
}
