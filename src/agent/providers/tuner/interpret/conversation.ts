import type { Lexicon } from '../lexicon/build';
import { splitClauses, textOf } from '../read/clauses';
import { says, type Phrase } from '../read/phrase';
import { shareBetween } from '../read/share';
import { splitPhrases } from '../read/split-phrases';
import { tokenise } from '../read/tokens';
import { scaleOf } from './direction';
import { ofKind, RANK, type Intent, type IntentOf } from './intent';
import { interpret } from './phrase';
import { isComplaint } from './stance';

/** How much of a message is read, and how much of the history. It bounds the work of a turn. */
export const MAX_READ_LENGTH = 600;
/** Counted for each earlier message, so that very short ones add up too. */
const MESSAGE_COST = 20;

const isChange = ({ kind }: Intent) => ['move', 'color', 'preset', 'reset', 'surprise'].includes(kind);
const isVague = (intent: Intent) =>
  intent.kind === 'follow' || (intent.kind === 'move' && intent.rank === RANK.vague);

/** "A bit smaller" after "bigger dots" is still about the dots. */
function carrySubject(phrase: Phrase, previous: readonly Intent[]): void {
  if (phrase.part || phrase.noun || !phrase.adjective || says(phrase, 'whole')) return;
  const earlier = ofKind(previous, 'move').findLast(
    (each) => each.phrase && scaleOf(each.phrase) === scaleOf(phrase),
  );
  phrase.part = earlier?.phrase?.part;
}

function follow(intent: IntentOf<'follow'>, previous: readonly Intent[]): Intent[] {
  const { direction, amount, fallback, needsComplaint } = intent;
  const moves = ofKind(previous, 'move').filter(
    ({ phrase }) => !needsComplaint || (phrase && isComplaint(phrase)),
  );
  // A choice has no "more", and an exact value has no direction.
  const dials = moves.filter((each) => Object.values(each.moves).some((move) => typeof move !== 'string'));
  const repeated = amount.mode === 'to' ? dials.slice(-1) : dials.filter((each) => each.direction);
  if (!repeated.length) return [fallback ?? { kind: 'noHistory' }];
  return repeated.map((move) => {
    const isRetraced = direction < 0 && amount.mode === 'steps' && move.amount.mode === 'steps';
    const steps = 'steps' in amount && 'steps' in move.amount ? amount.steps * move.amount.steps : 1;
    return {
      ...move,
      direction: move.direction * direction,
      amount: isRetraced ? { mode: 'steps', steps } : amount,
      mayEnable: false,
    };
  });
}

function readMessage(text: string, lexicon: Lexicon, previous: readonly Intent[]): Intent[] {
  const clauses = splitClauses(tokenise(text, lexicon));
  const phrases = clauses.filter(({ isForeign }) => !isForeign).flatMap(splitPhrases);
  shareBetween(phrases);
  if (phrases[0]) carrySubject(phrases[0], previous);
  const intents = phrases.flatMap((phrase) => interpret(phrase, lexicon.whole));
  const unread = clauses.findLast(({ isForeign }) => isForeign);
  if (unread) intents.push({ kind: 'unclear', text: textOf(unread) });

  // In "too bright, turn it down", the second part only repeats the first.
  const specific = intents.filter((intent) => !isVague(intent));
  if (specific.some(isChange)) return specific;
  const vague = intents.findLast(isVague);
  // What "stop that" points at was not understood, and pausing would be a guess.
  if (unread && vague?.kind === 'follow' && vague.needsComplaint) return specific;
  if (vague) return [...(vague.kind === 'follow' ? follow(vague, previous) : [vague]), ...specific];
  return intents.map((intent) => (intent.kind === 'keep' && intent.fallback) || intent);
}

/** Of a long message, the whole sentences at each end, since a request comes before or after pasted text. */
function readablePart(text: string): string {
  if (text.length <= MAX_READ_LENGTH) return text;
  const sentences = (part: string) => part.split(/(?<=[.!?]\s|[。！？\n])/);
  const opening = sentences(text.slice(0, MAX_READ_LENGTH / 2)).slice(0, -1);
  const close = sentences(text.slice(-MAX_READ_LENGTH / 2)).slice(1);
  return [...opening, ...close].join('');
}

/** What the last of the user's messages asks for. History is only text, so earlier ones are read again. */
export function readRequest(texts: readonly string[], lexicon: Lexicon): Intent[] {
  let start = texts.length - 1;
  for (let room = MAX_READ_LENGTH; start > 0 && (room -= texts[start - 1]!.length + MESSAGE_COST) > 0;)
    start--;

  let previous: Intent[] = [];
  for (const text of texts.slice(start, -1)) {
    const changes = readMessage(text, lexicon, previous).filter(isChange);
    // A question in between leaves the last request standing.
    if (changes.length) previous = changes;
  }
  return readMessage(readablePart(texts.at(-1) ?? ''), lexicon, previous);
}
