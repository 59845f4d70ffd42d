import type { Moves, Subject } from '../../../../effects/vocabulary';
import { has, hasChoice, hasPredicate, hasTopic, says, type Phrase } from '../read/phrase';
import { adjustmentOf } from './adjustment';
import { commandOf } from './command';
import { scaleOf } from './direction';
import { nudge, RANK, type Intent } from './intent';
import { isKept, isQuestion, isRefusedValue, isRemark, isVagueDislike } from './stance';
import { keysOf, movesFor } from './targets';

function subjectKeys(phrase: Phrase, whole: Subject): string[] {
  const { part } = phrase;
  const scale = scaleOf(phrase);
  if (scale) return Object.keys(movesFor(whole, part?.part, scale) ?? {});
  return part?.key ? [part.key] : part ? keysOf(part.part) : [];
}

const colorKey = ({ part }: Phrase, whole: Subject) => part?.part.color ?? whole.color;

function keysIn(phrase: Phrase, whole: Subject): string[] {
  const color = phrase.colors.length ? colorKey(phrase, whole) : undefined;
  return [
    ...phrase.options.flat().flatMap(Object.keys),
    ...(color ? [color] : []),
    ...subjectKeys(phrase, whole),
  ];
}

function explanationOf(phrase: Phrase, whole: Subject): Intent | undefined {
  const { color, amount = {} } = (scaleOf(phrase) ? undefined : phrase.part?.part) ?? {};
  const main = color ?? Object.keys(amount)[0];
  const keys = main ? [main] : keysIn(phrase, whole);
  return keys.length ? { kind: 'explain', keys } : undefined;
}

function keepingOf(phrase: Phrase, whole: Subject): Intent {
  // With nothing else to do, "keep it small" is a request.
  const isWish = phrase.adjective && has(phrase, 'keep') && !says(phrase, 'same') && !has(phrase, 'dont');
  const fallback = isWish ? adjustmentOf(phrase, whole) : undefined;
  return {
    kind: 'keep',
    keys: keysIn(phrase, whole),
    isBroad: !scaleOf(phrase) && !phrase.part?.key,
    fallback,
  };
}

function choicesOf(phrase: Phrase, whole: Subject): Intent[] {
  const { colors, preset, part } = phrase;
  const isOpposed =
    has(phrase, 'dont', 'not', 'off', 'stop') || (has(phrase, 'less', 'too') && !has(phrase, 'context'));
  // In "gold no glow", the "no" is the glow's.
  const isRefused = isOpposed && !phrase.adjective && (!part?.part.amount || part.part.color !== undefined);
  const subject = subjectKeys(phrase, whole);
  const intents: Intent[] = phrase.options.map((alternatives) => {
    const named = alternatives.filter((moves) => subject.some((key) => key in moves));
    const moves = Object.assign({}, ...(named.length ? named : alternatives)) as Moves;
    return { ...nudge(moves, isRefused ? -1 : 1, RANK.exact), mayEnable: !isRefused };
  });
  const key = colorKey(phrase, whole);
  if (colors.length && key) {
    const isAdded = has(phrase, 'on', 'up');
    intents.push({ kind: 'color', key, colors, mode: isRefused ? 'remove' : isAdded ? 'add' : 'set' });
  }
  return preset && !isRefused ? [{ kind: 'preset', preset }, ...intents] : intents;
}

function intentsOf(phrase: Phrase, whole: Subject): (Intent | undefined)[] {
  if (isQuestion(phrase)) {
    return [
      has(phrase, 'preset') || phrase.preset
        ? { kind: 'presets' }
        : (explanationOf(phrase, whole) ?? { kind: 'help' }),
    ];
  }
  if (isRefusedValue(phrase)) return [];
  if (!hasTopic(phrase)) return [commandOf(phrase, whole)];
  if (isKept(phrase)) return [keepingOf(phrase, whole)];
  if (isRemark(phrase)) return [];

  const isMeasured = phrase.adjective ?? phrase.quantity;
  if (hasChoice(phrase)) {
    // In "make the dots red" the part only says where the colour goes.
    const isAlsoAdjusted =
      isMeasured ?? (!phrase.colors.length && hasPredicate(phrase) && !phrase.part?.part.color);
    return [...choicesOf(phrase, whole), isAlsoAdjusted ? adjustmentOf(phrase, whole) : undefined];
  }
  if (has(phrase, 'reset') && !isMeasured) return [{ kind: 'reset', keys: keysIn(phrase, whole) }];
  return [(isVagueDislike(phrase) ? undefined : adjustmentOf(phrase, whole)) ?? explanationOf(phrase, whole)];
}

export function interpret(phrase: Phrase, whole: Subject): Intent[] {
  return intentsOf(phrase, whole).filter((intent) => intent !== undefined);
}
