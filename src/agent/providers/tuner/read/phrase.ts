import type { Preset } from '../../../../effects/guide';
import type { Moves } from '../../../../effects/vocabulary';
import { CUES, type Cue } from '../language/cues';
import type { Operator } from '../language/grammar';
import type { Quantity, Scale, SenseOf } from '../lexicon/sense';
import type { Clause } from './clauses';
import type { Token } from './tokens';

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
  /** For each word that names a choice, all the choices that it can name. */
  options: Moves[][];
  /** A choice that also names a part, as "dots" does. */
  chosenPart?: SenseOf<'part'>;
  colors: string[];
  preset?: Preset;
}

export const has = ({ operators }: Phrase, ...wanted: Operator[]) =>
  wanted.some((each) => operators.has(each));
export const says = ({ clause }: Phrase, cue: Cue) => clause.tokens.some(({ text }) => CUES[cue].test(text));
export const isGraded = (phrase: Phrase) => has(phrase, 'more', 'less', 'up', 'down');
export const isNegated = (phrase: Phrase) => has(phrase, 'dont', 'not', 'isnt');
export const hasChoice = ({ options, colors, preset }: Phrase) => Boolean(options[0] ?? colors[0] ?? preset);
export const hasTopic = (phrase: Phrase) =>
  Boolean(phrase.part ?? phrase.noun ?? phrase.adjective) || hasChoice(phrase);

export function hasPredicate(phrase: Phrase): boolean {
  if (phrase.adjective || phrase.quantity || isGraded(phrase)) return true;
  return has(
    phrase,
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
  );
}

function take(phrase: Phrase, { sense, senses, degree, text }: Token): void {
  if (sense.kind === 'operator') phrase.operators.add(sense.operator);
  else if (sense.kind === 'noun') phrase.noun = sense.scale;
  else if (sense.kind === 'color') phrase.colors.push(sense.hex);
  else if (sense.kind === 'preset') phrase.preset = sense.preset;
  else if (sense.kind === 'number') {
    phrase.quantity = sense.quantity;
    if (text.startsWith('+')) phrase.operators.add('up');
  } else if (sense.kind === 'option') {
    phrase.options.push(senses.flatMap((each) => (each.kind === 'option' ? [each.moves] : [])));
    phrase.chosenPart = senses.find((each) => each.kind === 'part');
  } else if (sense.kind === 'part') {
    if (degree && text.endsWith('ier')) phrase.operators.add('more');
    phrase.part = sense;
    phrase.endsInPart = hasPredicate(phrase) || phrase.colors.length > 0;
  } else if (sense.kind === 'adjective') {
    phrase.adjective = sense;
    phrase.isComparative = degree === 'comparative' || CUES.changeVerb.test(text);
    // "The text sloshes" describes.
    if (phrase.part && /[^sui]s$/.test(text)) phrase.operators.add('state');
    if (text.startsWith('too ')) phrase.operators.add('too');
    if (degree === 'superlative') phrase.operators.add('max');
  }
}

/** Verbs whose meaning depends on the rest of the phrase. */
function readIdioms(phrase: Phrase): void {
  const { adjective, operators, quantity } = phrase;
  // "Add a subtle glow" asks for some glow, not for less.
  const isFaint = adjective?.scale === (adjective?.sign === 1 ? 'softness' : 'strength');
  if (isFaint && phrase.endsInPart && !phrase.isComparative && !isGraded(phrase) && says(phrase, 'adding')) {
    phrase.adjective = undefined;
    operators.add('on').add('slightly');
  }
  const isBare = phrase.part && !phrase.part.part.mention && !hasPredicate(phrase) && !isNegated(phrase);
  if (isBare && says(phrase, 'habit')) operators.add('excess');
  // "Keep the text from swaying".
  if (has(phrase, 'from') && operators.delete('keep')) operators.add('stop');
  // "Add half a second", "take 10 off".
  if (quantity && has(phrase, 'on', 'off') && says(phrase, 'arithmetic')) {
    operators.add(has(phrase, 'on') ? 'up' : 'down').add('by');
    operators.delete('off');
  }
  // "Dial the glow back", "bring the glow back", "put the glow back".
  if (has(phrase, 'undo') && (phrase.part ?? phrase.noun) && !adjective) {
    if (says(phrase, 'reining')) operators.add('down');
    else if (!quantity) operators.add(says(phrase, 'returning') ? 'on' : 'reset');
  }
}

export function toPhrase(clause: Clause, tokens: readonly Token[]): Phrase {
  const phrase: Phrase = { clause, operators: new Set(), options: [], colors: [] };
  for (const token of tokens) take(phrase, token);
  readIdioms(phrase);
  return phrase;
}
