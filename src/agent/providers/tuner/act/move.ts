import type { Move } from '../../../../effects/vocabulary';
import { snap } from '../../../../params/coerce';
import { clamp } from '../../../../params/math';
import type { ChoiceParam, RangeParam, Value } from '../../../../params/spec';
import type { MoveIntent } from '../interpret/intent';
import { targetOf } from './amounts';
import { shade } from '../colors';
import type { Draft } from './draft';

const LIGHTNESS_STEP = 0.2;

const isSideEffect = (move: Move) => typeof move === 'number' && Math.abs(move) < 1;

function moveRange(draft: Draft, key: string, weight: number, { direction, amount, rank }: MoveIntent) {
  const param = draft.effect.spec[key] as RangeParam;
  const value = Number(draft.base[key]);
  const target = targetOf(
    {
      param,
      unit: draft.effect.guide.params[key]?.unit,
      value,
      weight,
      isInterval: draft.intervals.includes(key),
    },
    direction,
    amount,
  );
  if (target === undefined || Number.isNaN(target)) return draft.note('unsuited', key);
  const next = snap(param, target);
  if (isSideEffect(weight)) return draft.set(key, next, rank - 0.5);
  if (!draft.isFree(key, rank)) return;
  if (amount.mode !== 'steps') draft.stated.add(key);
  if (next === value) {
    const isStuck = amount.mode !== 'to' || target !== next;
    draft.note(
      isStuck && next === param.max ? 'highest' : isStuck && next === param.min ? 'lowest' : 'already',
      key,
    );
  } else if (amount.mode !== 'steps' && (target > param.max || target < param.min))
    draft.note('clamped', key);
  draft.set(key, next, rank);
}

function stepChoice(
  { options }: ChoiceParam,
  value: Value,
  weight: number,
  { direction, amount }: MoveIntent,
) {
  if ('quantity' in amount) return options.find((option) => Number(option) === amount.quantity.value);
  const steps = Math.sign(direction * weight) * (amount.mode === 'limit' ? options.length : 1);
  return options[clamp(options.indexOf(String(value)) + steps, 0, options.length - 1)];
}

/** The value that a move gives to anything but a weighted range. */
function valueFor(draft: Draft, key: string, move: Move, intent: MoveIntent): Value | undefined {
  const param = draft.effect.spec[key]!;
  const value = draft.values[key]!;
  const isMore = intent.direction >= 0;
  if (move === 'flip') return typeof value === 'number' ? -value : !value;
  if (typeof move === 'boolean') return isMore === move;
  if (typeof move === 'object') return 'to' in move ? (isMore ? move.to : undefined) : move[Number(isMore)];
  if (typeof move === 'number') {
    if (param.kind === 'choice') return stepChoice(param, value, move, intent);
    // The theme is not known here, so neither is a colour that follows it.
    if (!value) return void draft.note('automatic', key);
    const steps = intent.amount.mode === 'steps' ? intent.amount.steps : 2;
    return shade(String(value), intent.direction * move * steps * LIGHTNESS_STEP);
  }
  if (isMore) return move;
  if (value !== move) return undefined;
  return param.kind === 'choice' ? param.options.find((option) => option !== move) : param.default;
}

/** The moves that apply now. Where all the main ones are hidden, the first may be brought into play. */
function liveMoves(draft: Draft, { moves, amount, mayEnable, rank }: MoveIntent): [string, Move][] {
  const all = Object.entries(moves) as [string, Move][];
  const main = all.filter(([, move]) => !isSideEffect(move));
  const [first] = main;
  // A colour that is out of sight has no shade to change.
  const isShade = first && typeof first[1] === 'number' && draft.effect.spec[first[0]]?.kind === 'color';
  if (
    first &&
    !main.some(([key]) => draft.isLive(key)) &&
    !(mayEnable && !isShade && draft.enable(first[0], rank))
  ) {
    draft.note('hidden', first[0]);
  }
  if (amount.mode === 'steps') return all;
  const live = main.filter(([key]) => draft.isLive(key));
  if (amount.mode === 'limit') return live;
  // A number is for one parameter: the first that has its unit, or else the first that takes numbers.
  const numeric = live.filter(([, move]) => typeof move === 'number');
  const { unit } = amount.quantity;
  const suited = numeric.find(
    ([key]) => unit && draft.effect.guide.params[key]?.unit?.endsWith(unit.at(-1)!),
  );
  return (suited ? [suited] : numeric.length ? numeric : live).slice(0, 1);
}

export function applyMove(draft: Draft, intent: MoveIntent): void {
  const moves = liveMoves(draft, intent);
  const hasDial = moves.some(
    ([key, move]) => typeof move === 'number' && !isSideEffect(move) && draft.isLive(key),
  );
  for (const [key, move] of moves) {
    if (!draft.isLive(key)) continue;
    if (typeof move === 'number' && draft.effect.spec[key]?.kind === 'range') {
      moveRange(draft, key, move, intent);
      continue;
    }
    // "Less glow" turns a dial down where there is one, and the switch off only where there is none.
    if (
      /boolean|string/.test(typeof move) &&
      hasDial &&
      intent.direction < 0 &&
      intent.amount.mode === 'steps'
    )
      continue;
    const value = valueFor(draft, key, move, intent);
    if (value === undefined) continue;
    if (value === draft.base[key] && !hasDial) draft.note('already', key);
    draft.set(key, value, intent.rank);
  }
}
