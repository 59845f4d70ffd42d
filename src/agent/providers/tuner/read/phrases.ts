import type { Preset } from '../../../../effects/guide';
import type { Moves } from '../../../../effects/vocabulary';
import { TRAILING, type Operator } from '../language/grammar';
import { MAGNITUDES } from '../language/qualities';
import type { Quantity, Scale, SenseOf } from '../lexicon/sense';
import type { Clause } from './clauses';
import { isHan, isOperator, type Token } from './tokens';

/** One thing said: at most one subject, one quality and one number, with the operators on them. */
export interface Phrase {
  clause: Clause;
  operators: Set<Operator>;
  part?: SenseOf<'part'>;
  noun?: Scale;
  adjective?: SenseOf<'adjective'>;
  isComparative?: boolean;
  /** The part comes last, as in "bigger dots". */
  endsInPart?: boolean;
  /** Another phrase follows in the same clause. */
  isLeading?: boolean;
  quantity?: Quantity;
  /** Each with the other choices that its word can name. */
  options: Moves[][];
  colors: string[];
  preset?: Preset;
}

const PREDICATES: readonly Operator[] = [
  'more',
  'less',
  'up',
  'down',
  'off',
  'on',
  'stop',
  'max',
  'min',
  'keep',
  'fine',
  'reset',
  'too',
  'excess',
  'lacking',
  'dont',
];

export const has = ({ operators }: Phrase, ...wanted: Operator[]) =>
  wanted.some((each) => operators.has(each));
/** For the few words whose own spelling matters. */
export const says = ({ clause }: Phrase, word: RegExp) => clause.tokens.some(({ text }) => word.test(text));
export const hasPredicate = (phrase: Phrase) =>
  Boolean(phrase.adjective ?? phrase.quantity) || has(phrase, ...PREDICATES);
export const hasTopic = ({ part, noun, adjective, options, colors, preset }: Phrase) =>
  Boolean(part ?? noun ?? adjective ?? preset ?? options[0] ?? colors[0]);

const isSituation = ({ sense }: Token) => sense.kind === 'part' && sense.part.mention !== undefined;

function gather(clause: Clause, tokens: readonly Token[]): Phrase {
  const phrase: Phrase = { clause, operators: new Set(), options: [], colors: [] };
  for (const { sense, senses, degree, text } of tokens) {
    if (sense.kind === 'operator') phrase.operators.add(sense.operator);
    else if (sense.kind === 'noun') phrase.noun = sense.scale;
    else if (sense.kind === 'color') phrase.colors.push(sense.hex);
    else if (sense.kind === 'preset') phrase.preset = sense.preset;
    else if (sense.kind === 'number') {
      phrase.quantity = sense.quantity;
      if (text.startsWith('+')) phrase.operators.add('up');
    } else if (sense.kind === 'option') {
      phrase.options.push(senses.flatMap((each) => (each.kind === 'option' ? [each.moves] : [])));
    } else if (sense.kind === 'part') {
      if (degree && text.endsWith('ier')) phrase.operators.add('more');
      phrase.part = sense;
      phrase.endsInPart = hasPredicate(phrase) || phrase.colors.length > 0;
    } else if (sense.kind === 'adjective') {
      phrase.adjective = sense;
      phrase.isComparative = degree === 'comparative' || /(en|en up| down| up)$|^[加减放缩提]/.test(text);
      if (degree === 'superlative') phrase.operators.add('max');
    }
  }
  // "Add a subtle glow" asks for some glow, not for less.
  const isFaint =
    phrase.adjective?.scale === 'softness'
      ? phrase.adjective.sign > 0
      : phrase.adjective?.scale === 'strength' && phrase.adjective.sign < 0;
  if (
    isFaint &&
    phrase.endsInPart &&
    !phrase.isComparative &&
    !has(phrase, 'more', 'less') &&
    says(phrase, /^(add|give)$/)
  ) {
    phrase.adjective = undefined;
    phrase.operators.add('on').add('slightly');
  }
  // "Add half a second", "take 10 off".
  if (phrase.quantity && has(phrase, 'on', 'off') && says(phrase, /^(add|take|knock|shave)$/)) {
    phrase.operators.add(has(phrase, 'on') ? 'up' : 'down').add('by');
  }
  if (has(phrase, 'undo') && (phrase.part ?? phrase.noun) && !phrase.adjective) {
    // "Dial the glow back", "bring the glow back", "put the glow back".
    const isLessened = says(phrase, /^(dial|knock|pull|scale|cut|rein|ease|peel|wind)$/);
    if (isLessened || !phrase.quantity)
      phrase.operators.add(
        isLessened ? 'down' : says(phrase, /^(bring|add|want|get|turn|加)$/) ? 'on' : 'reset',
      );
  }
  return phrase;
}

/** Drops what is named only to be left behind: "from 2 s", "instead of gold", "把蓝色换成…". */
function withoutFormer(tokens: readonly Token[]): Token[] {
  const isValue = ({ sense }: Token) => /number|option|color/.test(sense.kind);
  const swap = tokens.findLastIndex((token) => isOperator(token, 'to', 'replace'));
  const isSwap = swap > 0 && tokens.slice(swap).some(isValue);
  const startsSwap = tokens.findIndex((token) => isOperator(token, 'from', 'the', 'replace'));
  const instead = tokens.findIndex((token) => isOperator(token, 'instead') || token.text === 'than');
  return tokens.filter((token, at) => {
    if (instead >= 0 && at > instead) return false;
    return !(isSwap && startsSwap >= 0 && at > startsSwap && at < swap && isValue(token));
  });
}

/** "It spins when it jumps" is not about jumping. A situation or a request after "when" does count. */
function withoutCircumstance(tokens: readonly Token[]): readonly Token[] {
  const start = tokens.findIndex((token) => isOperator(token, 'when'));
  if (start < 0 || !tokens.slice(0, start).some(({ sense }) => /adjective|noun|part/.test(sense.kind)))
    return tokens;
  const matters = (token: Token) =>
    isSituation(token) || token.degree || token.sense.kind === 'number' || isOperator(token, 'too', 'excess');
  return tokens.slice(start).some(matters) ? tokens : tokens.slice(0, start);
}

function clashes(phrase: Phrase, { sense }: Token, previous?: Token): boolean {
  switch (sense.kind) {
    case 'part':
      return Boolean(phrase.part ?? (phrase.noun && phrase.quantity));
    case 'noun':
      return Boolean(
        phrase.noun ?? (phrase.part && (phrase.quantity ?? (phrase.adjective && !phrase.endsInPart))),
      );
    case 'adjective': {
      if (phrase.adjective) return phrase.adjective.scale !== sense.scale;
      const fitsNoun =
        phrase.noun === sense.scale || (typeof sense.scale === 'string' && sense.scale in MAGNITUDES);
      return phrase.noun !== undefined && !fitsNoun && hasPredicate(phrase);
    }
    case 'color':
      return Boolean(phrase.colors.length && phrase.part?.part.color && phrase.endsInPart);
    case 'number':
      return Boolean(phrase.quantity);
    case 'operator':
      // "Gold, not silver" needs no comma.
      return (
        isOperator({ sense } as Token, 'not', 'dont', 'off', 'keep') &&
        /option|color/.test(previous?.sense.kind ?? '') &&
        !isHan(previous!.text)
      );
    default:
      return false;
  }
}

/** A clause as phrases: "more glow less speed" has two, though nothing parts them. */
export function splitPhrases(clause: Clause): Phrase[] {
  const MAX_TOKENS = 24;
  const tokens = withoutFormer(withoutCircumstance(clause.tokens)).filter(
    ({ sense }) => !/filler|unknown|foreign/.test(sense.kind),
  );
  const situation = tokens.find(isSituation);
  const phrases: Phrase[] = [];
  let run: Token[] = [];
  for (const token of tokens) {
    if (situation && token !== situation && token.sense.kind === 'part') continue;
    const phrase = gather(clause, run);
    if (clashes(phrase, token, run.at(-1)) || run.length >= MAX_TOKENS) {
      // Operators just before the new head belong to it, if the old phrase is whole without them.
      let cut =
        run.findLastIndex(({ sense }) => sense.kind !== 'operator' || TRAILING.has(sense.operator)) + 1;
      const kept = gather(clause, run.slice(0, cut));
      if (!cut || (!hasPredicate(kept) && !kept.options.length)) cut = run.length;
      phrases.push({ ...gather(clause, run.slice(0, cut)), isLeading: true });
      run = run.slice(cut);
    }
    run.push(token);
  }
  phrases.push(gather(clause, run));
  // In "it lags before it responds", only the complaint is a request.
  const complains = phrases.some((each) => each.adjective?.isComplaint || has(each, 'too'));
  const isAside = (each: Phrase) =>
    each.adjective &&
    !each.adjective.isComplaint &&
    !each.isComparative &&
    !each.operators.size &&
    !each.options.length &&
    !each.colors.length;
  return complains ? phrases.filter((each) => !isAside(each)) : phrases;
}
