import type { Lexicon } from '../lexicon/build';
import { splitClauses, textOf } from './clauses';
import { scaleOf } from './direction';
import type { Intent, MoveIntent } from './intent';
import { interpret } from './interpret';
import { has, says, splitPhrases, type Phrase } from './phrases';
import { shareBetween } from './share';
import { tokenise } from './tokens';

const MAX_LOOK_BACK = 12;
/** Longer earlier messages are pasted text, and not worth reading again. */
const MAX_EARLIER_LENGTH = 600;

const isMove = (intent: Intent): intent is MoveIntent => intent.kind === 'move';
const changesSomething = ({ kind }: Intent) => /move|color|preset$|reset|surprise/.test(kind);

/** "Even bigger" after "bigger dots" is still about the dots. */
function carrySubject(phrase: Phrase, previous: () => Intent[]): void {
  const refersBack = has(phrase, 'again') || says(phrase, /^(them|still|还是|now)$/);
  if (phrase.part || phrase.noun || !phrase.adjective || !refersBack) return;
  const earlier = previous()
    .filter(isMove)
    .findLast((intent) => intent.phrase && scaleOf(intent.phrase) === scaleOf(phrase));
  phrase.part = earlier?.phrase?.part;
}

function follow(intent: Extract<Intent, { kind: 'follow' }>, previous: Intent[]): Intent[] {
  const repeatable = previous
    .filter(isMove)
    .filter(
      ({ amount, phrase, direction }) =>
        direction && amount.mode !== 'to' && (phrase ?? amount.mode === 'steps'),
    );
  const graded = repeatable.filter(({ moves }) =>
    Object.values(moves).some((move) => typeof move !== 'string'),
  );
  if (!graded.length) {
    if (intent.fallback) return [intent.fallback];
    return [{ kind: intent.isUndo && previous.length ? 'noUndo' : 'noHistory' }];
  }
  return graded.map((move) => {
    const steps =
      intent.steps * (move.amount.mode === 'steps' && intent.direction < 0 ? move.amount.steps : 1);
    return {
      ...move,
      direction: move.direction * intent.direction,
      amount: { mode: 'steps', steps },
      mayEnable: false,
    };
  });
}

/** What the last of the user's messages asks for. History is only text, so earlier ones are read again. */
export function readRequest(texts: readonly string[], lexicon: Lexicon, depth = 0): Intent[] {
  let earlier: Intent[] | undefined;
  const previous = () => {
    for (
      let end = texts.length - 1;
      !earlier && end > 0 && depth + texts.length - end <= MAX_LOOK_BACK;
      end--
    ) {
      if (texts[end - 1]!.length > MAX_EARLIER_LENGTH) break;
      const intents = readRequest(texts.slice(0, end), lexicon, depth + texts.length - end);
      // A failed follow-up has already searched all that came before it.
      if (intents.some(changesSomething) || intents.some(({ kind }) => kind === 'noHistory'))
        earlier = intents.filter(changesSomething);
    }
    return (earlier ??= []);
  };

  const clauses = splitClauses(tokenise(texts.at(-1) ?? '', lexicon));
  const phrases = clauses.filter(({ isForeign }) => !isForeign).flatMap(splitPhrases);
  shareBetween(phrases);
  if (phrases[0]) carrySubject(phrases[0], previous);
  const intents = phrases.flatMap((phrase) => interpret(phrase, lexicon.whole));
  const unread = clauses
    .filter(({ isForeign }) => isForeign)
    .map((clause): Intent => ({ kind: 'unclear', text: textOf(clause) }));

  // In "too bright, turn it down", the second part only repeats the first.
  const isSpecific = (intent: Intent) =>
    changesSomething(intent) && (!isMove(intent) || intent.phrase !== undefined || intent.mayEnable);
  if (intents.some(isSpecific)) {
    const isEcho = (intent: Intent) =>
      /follow|help|praise/.test(intent.kind) ||
      (isMove(intent) && !isSpecific(intent) && intent.rank < 2 && !('paused' in intent.moves));
    return [...intents.filter((intent) => !isEcho(intent)), ...unread];
  }
  const followUp = intents.findLast((intent) => intent.kind === 'follow');
  const rest = intents
    .filter(({ kind }) => kind !== 'follow')
    .map((each) => (each.kind === 'keep' && !followUp && each.fallback) || each);
  return [...(followUp && !rest.some(isMove) ? follow(followUp, previous()) : []), ...rest, ...unread];
}
