import type { Effect } from '../../../effects/guide';
import { MAX_COLORS } from '../../../params/spec';
import type { Provider, Turn } from '../../provider';
import { applyIntents } from './act/apply';
import { mostVivid } from './colors';
import { Draft } from './act/draft';
import { REPLIES } from './language/replies';
import { loadLexicon } from './lexicon/build';
import { MAX_READ_LENGTH, readRequest } from './interpret/conversation';
import type { Intent } from './interpret/intent';
import { isHan } from './read/tokens';
import { composeReply } from './reply';

/** Where the last message has no words, as with a picture alone, the one before it decides. */
function repliesFor(texts: readonly string[]) {
  const spoken = texts.findLast((text) => /\p{L}{2}|\p{sc=Han}/u.test(text)) ?? '';
  return isHan(spoken) ? REPLIES.chinese : REPLIES.english;
}

function paletteIntent(
  { spec }: Effect,
  key: string | undefined,
  palette: readonly string[] = [],
): Intent | undefined {
  const colors = palette.filter((each) => /^#[\da-f]{6}$/i.test(each)).map((each) => each.toLowerCase());
  if (!key || !colors.length) return undefined;
  return {
    kind: 'color',
    key,
    mode: 'set',
    colors: spec[key]?.kind === 'colors' ? colors.slice(0, MAX_COLORS) : [mostVivid(colors)],
  };
}

/** "Surprise me" walks through the presets as the chat goes on. */
function withSurprise(intent: Intent, { effect, messages }: Turn): Intent {
  const { presets } = effect.guide;
  const turn = messages.filter(({ role }) => role === 'user').length;
  return intent.kind === 'surprise' ? { kind: 'preset', preset: presets[turn % presets.length]! } : intent;
}

/** The provider that needs no model and no network. */
export const tuner: Provider = {
  name: 'tuner',
  async *respond(turn) {
    const { effect, values, locked } = turn;
    const lexicon = await loadLexicon(effect);
    const said = turn.messages.filter(({ role }) => role === 'user');
    const texts = said.map(({ text }) => text);
    const say = repliesFor(texts);

    let intents = readRequest(texts, lexicon).map((intent) => withSurprise(intent, turn));
    const picture = paletteIntent(effect, lexicon.whole.color, said.at(-1)?.palette);
    const usesPicture = picture && !intents.some(({ kind }) => kind === 'color');
    // Words that come with a picture, such as "match this", are about the picture.
    if (usesPicture)
      intents = [picture, ...intents.filter(({ kind }) => /move|keep|preset|reset/.test(kind))];

    const draft = new Draft(effect, values, locked, lexicon.intervals);
    applyIntents(draft, intents);
    const patch = draft.patch();
    const sentences = composeReply(draft, patch, intents, say);
    if (usesPicture && lexicon.whole.color! in patch) sentences.unshift(say.picture);
    if (!picture && said.at(-1)?.images?.length) sentences.unshift(say.pictureUnread);

    if ((texts.at(-1) ?? '').length > MAX_READ_LENGTH) sentences.unshift(say.tooLong);

    if (Object.keys(patch).length) yield { type: 'params', patch };
    for (const [at, sentence] of sentences.entries()) {
      const isLast = at === sentences.length - 1;
      const text = isLast ? sentence.trimEnd() : sentence.endsWith('\n') ? sentence : sentence + say.gap;
      // Cut only before a label, so that no event ends inside markup.
      for (const piece of text.split(/(?<= )(?=\*\*\S)/)) yield { type: 'text', text: piece };
    }
  },
};
