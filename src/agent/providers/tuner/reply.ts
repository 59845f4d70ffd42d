import { describeValue, labelOf, unitSuffix } from '../../../effects/describe';
import type { Effect } from '../../../effects/guide';
import type { Value, Values } from '../../../params/spec';
import { sameValue } from '../../../params/values';
import { paletteKeyOf } from './act/apply';
import type { Draft } from './act/draft';
import type { Replies } from './language/replies';
import { ofKind, type Intent } from './interpret/intent';
import { isHan } from './read/tokens';

const MAX_EXPLAINED = 4;
const MAX_QUOTE = 40;

const bold = (text: string) => `**${text}**`;
const label = (effect: Effect, key: string) => bold(labelOf(effect, key));
const shown = (effect: Effect, key: string, value: Value) =>
  describeValue(effect, key, value) + unitSuffix(effect, key);
/** Users' words are quoted without anything that markdown would act on. */
const quoted = (text: string) =>
  text.replace(/[^\p{L}\d\s#%.]/gu, '').replace(new RegExp(`^(.{${MAX_QUOTE}}).+`, 'su'), '$1…');

function conditionOf(effect: Effect, key: string, say: Replies): string {
  const tests = Object.entries(effect.spec[key]?.when ?? {}).map(([other, test]) => {
    const values =
      test === 'positive' ? [say.aboveZero] : test.map((value) => describeValue(effect, other, value));
    return say.condition(label(effect, other), say.alternatives(values));
  });
  return say.list(tests);
}

function explain(draft: Draft, key: string, say: Replies): string {
  const { effect } = draft;
  const param = effect.spec[key]!;
  const name = label(effect, key);
  const sentences = [
    say.explain(name, effect.guide.params[key]!.hint, shown(effect, key, draft.values[key]!)),
  ];
  if (param.kind === 'range') sentences.push(say.range(`${param.min} – ${shown(effect, key, param.max)}`));
  if (param.kind === 'choice')
    sentences.push(say.range(say.alternatives(param.options.map((each) => shown(effect, key, each)))));
  if (param.kind === 'code') sentences.push(say.core);
  if (!draft.isLive(key)) sentences.push(say.notes.hidden(name, '', conditionOf(effect, key, say)));
  return sentences.join(say.gap);
}

/** In few words, since the chat lists each change with its values. */
function summarise({ effect, base, notes, stated }: Draft, patch: Values, say: Replies): string[] {
  const changes = Object.entries(patch).filter(
    ([key, value]) =>
      !sameValue(value, base[key]) &&
      value !== 'custom' &&
      !notes.some((note) => note.kind === 'enabled' && note.key === key),
  );
  const moved = (sign: number) =>
    changes
      .filter(
        ([key, value]) =>
          typeof value === 'number' && !stated.has(key) && Math.sign(value - Number(base[key])) === sign,
      )
      .map(([key]) => label(effect, key));
  const sentences = changes.flatMap(([key, value]) => {
    if (typeof value === 'number' && !stated.has(key)) return [];
    if (typeof value !== 'boolean') return [say.set(label(effect, key), shown(effect, key, value))];
    return [key === 'paused' ? say.paused(value) : say.switched(label(effect, key), value)];
  });
  if (moved(1).length) sentences.push(say.raised(say.list(moved(1))));
  if (moved(-1).length) sentences.push(say.lowered(say.list(moved(-1))));
  return sentences;
}

/** The reply, a sentence at a time. It speaks only of what `patch` really does. */
export function composeReply(
  draft: Draft,
  patch: Values,
  intents: readonly Intent[],
  say: Replies,
): string[] {
  const { effect } = draft;
  const find = <Kind extends Intent['kind']>(kind: Kind) => ofKind(intents, kind).at(-1);
  const isChanged = Object.keys(patch).length > 0;
  const sentences: string[] = [];

  const preset = find('preset')?.preset;
  if (isChanged && preset) sentences.push(say.preset(bold(preset.name)));
  else if (isChanged && find('reset')) {
    const restored = Object.keys(patch).filter(
      (key) => find('reset')!.keys && sameValue(draft.base[key], patch[key]),
    );
    sentences.push(
      restored.length ? say.resetSome(say.list(restored.map((key) => label(effect, key)))) : say.reset,
    );
  }
  sentences.push(...summarise(draft, patch, say));
  for (const { kind, key } of draft.notes) {
    const isStale = key in patch ? /already|highest|lowest|hidden/.test(kind) : kind === 'enabled';
    if (isStale || (isChanged && /already|automatic/.test(kind))) continue;
    sentences.push(
      say.notes[kind](
        label(effect, key),
        shown(effect, key, draft.values[key]!),
        conditionOf(effect, key, say),
      ),
    );
  }
  const kept = [...draft.kept].filter((key) => draft.isLive(key)).map((key) => label(effect, key));
  if (kept.length && kept.length <= 2) sentences.push(say.kept(say.list(kept)));

  const asked = [
    ...new Set(
      intents.flatMap((each) =>
        each.kind === 'explain' ? each.keys.map((key) => paletteKeyOf(effect, key) ?? key) : [],
      ),
    ),
  ];
  const live = asked.filter((key) => draft.isLive(key));
  const explained = isChanged ? [] : (live.length ? live : asked).slice(0, MAX_EXPLAINED);
  sentences.push(...explained.map((key) => `${explain(draft, key, say)}\n\n`));
  if (find('presets'))
    sentences.push(say.presets(say.list(effect.guide.presets.map(({ name }) => bold(name)))));

  const [unsupported, unclear] = [find('unsupported'), find('unclear')];
  if (unsupported) sentences.push(say.unsupported(quoted(unsupported.text)));
  if (unclear && isChanged) sentences.push(say.skipped(quoted(unclear.text)));
  if (find('noUndo')) sentences.push(say.noUndo);
  if (isChanged || (sentences.length && !unsupported)) return sentences;

  if (find('praise') ?? find('keep')) return [say.praise];
  if (find('preset') ?? find('reset') ?? find('move')) return [...sentences, say.unchanged];
  if (!unsupported)
    sentences.push(find('noHistory') ? say.noHistory : find('help') && !unclear ? say.help : say.unclear);
  const examples = say.examples.length ? say.examples : effect.guide.examples.filter((each) => !isHan(each));
  return [...sentences, say.suggest(say.alternatives(examples.slice(0, 3).map((each) => `“${each}”`)))];
}
