import type { Moves, Subject } from '../../../../effects/vocabulary';
import { textOf } from './clauses';
import { degreeOf, directionOf, isKept, isRemark, isRemoval, scaleOf } from './direction';
import { RANK, type Amount, type Intent, type MoveIntent } from './intent';
import { has, hasPredicate, hasTopic, says, type Phrase } from './phrases';
import { isMood, keysOf, movesFor } from './targets';
import { isHan, isOperator } from './tokens';

function keysIn(phrase: Phrase, whole: Subject): string[] {
  const scale = scaleOf(phrase);
  const { part } = phrase;
  const chosen = phrase.options.flat().flatMap(Object.keys);
  if (phrase.colors.length && whole.color) chosen.push(part?.part.color ?? whole.color);
  if (scale) return [...chosen, ...Object.keys(movesFor(whole, part?.part, scale) ?? {})];
  return [...chosen, ...(part?.key ? [part.key] : part ? keysOf(part.part) : [])];
}

function isQuestion(phrase: Phrase): boolean {
  const { tokens, isQuestion: hasMark } = phrase.clause;
  const asks = tokens.findIndex((token) => isOperator(token, 'ask'));
  // In English, a question word deep in a clause seldom asks: "I like how it glows".
  if (
    asks >= 0 &&
    (tokens
      .slice(0, asks)
      .every((token) => token.sense.kind === 'filler' || isOperator(token, 'request', 'so')) ||
      hasMark ||
      isHan(tokens[asks]!.text) ||
      /^(explain|tell me)$/.test(tokens[asks]!.text))
  ) {
    return !has(phrase, 'too', 'so', 'fine') || (hasMark && !says(phrase, /^(how|怎么|如何)$/));
  }
  const isInverted = /^(is|are|does|do|did|should i|will)$/.test(tokens[0]!.text) && hasMark;
  return (isInverted || tokens.at(-1)!.text === '吗') && !has(phrase, 'request');
}

function amountOf(phrase: Phrase, direction: number): Amount {
  const { quantity } = phrase;
  if (!quantity) {
    const isAll = has(phrase, 'max', 'min') || (isRemoval(phrase) && !phrase.adjective?.isComplaint);
    return isAll && !has(phrase, 'too') ? { mode: 'limit' } : { mode: 'steps', steps: degreeOf(phrase) };
  }
  if (quantity.isRatio || (quantity.unit === '×' && (phrase.adjective ?? direction)))
    return { mode: 'by', quantity };
  const isComparison =
    phrase.isComparative ||
    has(phrase, 'more', 'less', 'up', 'down') ||
    (phrase.adjective && /%|×/.test(quantity.unit));
  const isRelative = has(phrase, 'by') || (isComparison && !has(phrase, 'to', 'replace'));
  return { mode: isRelative ? 'by' : 'to', quantity };
}

/** A number with no subject goes by its unit: "3 seconds", "64 px". */
function movesForUnit({ quantity, part }: Phrase, whole: Subject): Moves | undefined {
  const subject = part?.part ?? whole;
  const { amount, speed, length, size, thickness } = subject;
  if (quantity?.unit.endsWith('s')) return { ...(part && amount), ...speed, ...length };
  if (quantity?.unit === 'px') return { ...size, ...thickness, ...(part && amount) };
  if (part) return subject.amount;
  if (quantity?.unit === '%') return whole.strength;
  if (quantity?.isRatio) return quantity.value < 1 ? whole.strength : undefined;
  return quantity?.unit === '×' ? whole.speed : undefined;
}

function moveIntent(phrase: Phrase, whole: Subject): Intent | undefined {
  const part = phrase.part?.part;
  const scale = scaleOf(phrase);
  const isGraded =
    phrase.isComparative ||
    phrase.quantity ||
    has(phrase, 'more', 'less', 'too', 'lacking', 'somewhat') ||
    (has(phrase, 'up', 'down') && !has(phrase, 'state', 'dont', 'stop'));
  const base = { kind: 'move', phrase, mayEnable: true } as const;
  const isNegated = has(phrase, 'dont', 'not', 'isnt', 'off', 'stop');
  const isDirected =
    isGraded ||
    (!scale && (has(phrase, 'off') || (!isNegated && has(phrase, 'request', 'on') && !has(phrase, 'keep'))));
  const isToggle = (moves: Moves) => typeof Object.values(moves)[0] === 'boolean';
  const nudge = { ...base, direction: 1, amount: { mode: 'steps', steps: 1 }, rank: RANK.part } as const;
  if (part?.mention && !(typeof scale === 'string' && part[scale]) && !(isDirected && part.amount)) {
    return { ...nudge, moves: part.mention, direction: isNegated && isToggle(part.mention) ? -1 : 1 };
  }
  if (has(phrase, 'opposite') && !scale && whole.turnabout) return { ...nudge, moves: whole.turnabout };
  const isSwitch = !scale && (isRemoval(phrase) || has(phrase, 'on') || !hasPredicate(phrase));
  const moves =
    (isSwitch ? part?.presence : undefined) ??
    (scale ? movesFor(whole, part, scale) : phrase.quantity ? movesForUnit(phrase, whole) : part?.amount);
  if (!moves || !Object.keys(moves).length) {
    return (phrase.adjective ?? phrase.noun)
      ? { kind: 'unsupported', text: textOf(phrase.clause) }
      : undefined;
  }

  const [first, second] = phrase.clause.tokens;
  const isImperative = /part|noun/.test(first!.sense.kind) && /^(the|it|them)$/.test(second?.text ?? '');
  const isAsked =
    isImperative ||
    phrase.clause.joiner === 'with' ||
    has(phrase, 'request', 'choose', 'slightly', 'much', 'somewhat');
  const isWanted = !phrase.isLeading && (isToggle(moves) || isAsked);
  const stated = directionOf(phrase);
  const direction = phrase.quantity ? stated : stated || (isWanted ? 1 : 0);
  if (!direction && !phrase.quantity) return undefined;

  const amount = amountOf(phrase, direction);
  const isHedge = phrase.clause.joiner === 'but' && has(phrase, 'dont', 'not', 'keep');
  const rank = phrase.quantity
    ? RANK.exact
    : isHedge
      ? RANK.hedge
      : part || typeof scale === 'object'
        ? RANK.part
        : isMood(scale)
          ? RANK.mood
          : RANK.quality;
  const isOwn = typeof scale === 'object' || (part && moves !== movesFor(whole, undefined, scale));
  const lessens = direction < 0 && (!scale || typeof scale === 'object' || has(phrase, 'too'));
  return { ...base, moves, direction, amount, rank, mayEnable: Boolean(isOwn) && !lessens };
}

function choiceIntents(phrase: Phrase, whole: Subject): Intent[] {
  const isRefused =
    (has(phrase, 'dont', 'not', 'off', 'stop') || (has(phrase, 'less', 'too') && !has(phrase, 'context'))) &&
    !phrase.adjective &&
    !(phrase.part?.part.amount && !phrase.colors.length);
  const intents: Intent[] = [];
  if (phrase.preset) intents.push({ kind: 'preset', preset: phrase.preset });
  for (const alternatives of phrase.options) {
    const named = alternatives.filter(
      (moves) => phrase.part && keysIn({ ...phrase, options: [] }, whole).some((key) => key in moves),
    );
    const moves = Object.assign({}, ...(named.length ? named : alternatives)) as Moves;
    const amount = { mode: 'steps', steps: 1 } as const;
    intents.push({
      kind: 'move',
      moves,
      direction: isRefused ? -1 : 1,
      amount,
      rank: RANK.exact,
      mayEnable: !isRefused,
    });
  }
  const key = phrase.part?.part.color ?? whole.color;
  if (phrase.colors.length && key) {
    const mode = isRefused ? 'remove' : has(phrase, 'on', 'up') ? 'add' : 'set';
    intents.push({ kind: 'color', key, colors: phrase.colors, mode });
  }
  return intents;
}

/** A phrase with no topic refers to the effect itself, or to the last request. */
function topicless(phrase: Phrase, whole: Subject): Intent | undefined {
  const steps = degreeOf(phrase);
  const act = (
    moves: Moves | undefined,
    direction: number,
    amount: Amount = { mode: 'steps', steps },
  ): MoveIntent | undefined =>
    moves && { kind: 'move', moves, direction, amount, rank: RANK.mood, mayEnable: false };
  if (has(phrase, 'help')) return { kind: 'help' };
  if (has(phrase, 'surprise')) return { kind: 'surprise' };
  if (has(phrase, 'preset')) return { kind: 'presets' };
  if (has(phrase, 'keep', 'dont') && !has(phrase, 'again')) return undefined;
  if (has(phrase, 'reset')) return { kind: 'reset' };
  if (has(phrase, 'opposite'))
    return { kind: 'follow', direction: -1, steps: 2, fallback: act(whole.turnabout, 1) };
  if (has(phrase, 'undo')) return { kind: 'follow', direction: -1, steps, isUndo: true };
  if (has(phrase, 'stop')) return act({ paused: true }, 1);
  if (has(phrase, 'fine')) return { kind: 'praise' };
  // "Up" may belong to a verb that was not understood.
  if (phrase.clause.tokens.some(({ sense }) => sense.kind === 'unknown'))
    return { kind: 'unclear', text: textOf(phrase.clause) };
  const direction = directionOf(phrase);
  if (has(phrase, 'max', 'min')) return act(whole.strength, direction, { mode: 'limit' });
  if (has(phrase, 'up', 'down') && !has(phrase, 'again')) return act(whole.strength, direction);
  if (has(phrase, 'off', 'on') && phrase.clause.tokens.length > 1)
    return act(whole.presence ?? whole.strength, direction, { mode: 'limit' });
  if (
    has(phrase, 'excess') ||
    (has(phrase, 'too') && has(phrase, 'much', 'more')) ||
    (has(phrase, 'slightly') && says(phrase, /^much$/))
  ) {
    return { kind: 'follow', direction: -1, steps: 0.5, fallback: act(whole.energy ?? whole.strength, -1) };
  }
  if (!has(phrase, 'again', 'more', 'less', 'lacking', 'enough', 'up', 'down')) return undefined;
  const fallback = has(phrase, 'again') && !direction ? act({ paused: false }, 1) : undefined;
  return { kind: 'follow', direction: direction || 1, steps, fallback };
}

export function interpret(phrase: Phrase, whole: Subject): Intent[] {
  const keys = () => keysIn(phrase, whole);
  const explain = (): Intent => {
    const { color, amount = {} } = (scaleOf(phrase) ? undefined : phrase.part?.part) ?? {};
    const main = color ? [color] : Object.keys(amount).slice(0, 1);
    return { kind: 'explain', keys: main.length ? main : keys() };
  };
  const found = (intent: Intent | undefined) => (intent ? [intent] : []);
  if (isQuestion(phrase)) {
    if (has(phrase, 'preset') && !phrase.preset) return [{ kind: 'presets' }];
    return keys().length ? [explain()] : [{ kind: 'help' }];
  }
  if (!hasTopic(phrase)) return found(phrase.quantity ? moveIntent(phrase, whole) : topicless(phrase, whole));
  if (isKept(phrase)) {
    // With nothing else to do, "keep it small" is a request.
    const isWish =
      phrase.adjective &&
      has(phrase, 'keep') &&
      says(phrase, /^(keep|stay|保持)$/) &&
      !says(phrase, /^(same|as is|不变)$/);
    return [
      {
        kind: 'keep',
        keys: keys(),
        isBroad: !scaleOf(phrase) && !phrase.part?.key,
        fallback: isWish ? moveIntent(phrase, whole) : undefined,
      },
    ];
  }
  if (isRemark(phrase)) return [];
  const choices = choiceIntents(phrase, whole);
  if (has(phrase, 'reset') && !choices.length && !phrase.adjective && !phrase.quantity)
    return [{ kind: 'reset', keys: keys() }];
  // In "make the dots red" the part only says where the colour goes.
  if (
    choices.length &&
    !phrase.adjective &&
    !phrase.quantity &&
    (phrase.colors.length || !hasPredicate(phrase))
  )
    return choices;
  const intents = [...choices, ...found(moveIntent(phrase, whole))];
  return intents.length || !keys().length ? intents : [explain()];
}
