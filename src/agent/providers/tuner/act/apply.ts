import type { Effect, Preset } from '../../../../effects/guide';
import { defaultsOf, MAX_COLORS, type Values } from '../../../../params/spec';
import { sameValue } from '../../../../params/values';
import { addColors, removeColors } from '../colors';
import { ofKind, RANK, type Intent, type IntentOf } from '../interpret/intent';
import type { Draft } from './draft';
import { applyMove } from './move';

type ColorIntent = IntentOf<'color'>;

/** A new starting point, which the rest of the request may then change. */
function startFrom(draft: Draft, values: Values, keys: readonly string[]): void {
  for (const key of keys) {
    if (!sameValue(draft.values[key], values[key])) draft.set(key, values[key]!, -Infinity);
  }
  draft.base = { ...draft.values };
}

/** The user's own code, paths and text outlive a preset or a general reset. */
function lookKeys({ spec }: Effect, preset?: Preset): string[] {
  return Object.keys(spec).filter(
    (key) => key in (preset?.values ?? {}) || !/text|code/.test(spec[key]!.kind),
  );
}

/** The choice that a list of colours is the custom option of. */
export function paletteKeyOf({ spec, guide }: Effect, key: string): string | undefined {
  return Object.keys(spec[key]?.when ?? {}).find(
    (other) => spec[key]?.kind === 'colors' && guide.params[other]?.swatches,
  );
}

function withPalettes(effect: Effect, keys: readonly string[]): string[] {
  return keys.flatMap((key) => [key, ...[paletteKeyOf(effect, key) ?? []].flat()]);
}

function colorsNow({ effect, base }: Draft, key: string): readonly string[] {
  const paletteKey = paletteKeyOf(effect, key);
  const named = paletteKey ? effect.guide.params[paletteKey]!.swatches![String(base[paletteKey])] : undefined;
  return named ?? [base[key] as string | readonly string[]].flat();
}

function applyColors(draft: Draft, key: string, intents: readonly ColorIntent[]): void {
  const named = (mode: ColorIntent['mode']) => [
    ...new Set(intents.filter((each) => each.mode === mode).flatMap(({ colors }) => colors)),
  ];
  const [set, added, removed] = [named('set'), named('add'), named('remove')];
  const isList = draft.effect.spec[key]?.kind === 'colors';
  const now = colorsNow(draft, key);
  const list = isList ? addColors(set.length ? set : removeColors(now, removed), added) : [...set, ...added];
  const value = isList ? list.slice(0, MAX_COLORS) : (list[0] ?? draft.effect.spec[key]!.default);
  if (sameValue(value, isList ? now : now[0]) && (draft.isLive(key) || !set.length))
    return draft.note('already', key);

  // "Ocean blue" names a palette, and so does not ask for a custom one.
  if (!draft.isLive(key) && !draft.enable(key, RANK.exact)) return;
  if (isList && set.length + added.length > MAX_COLORS) draft.note('clamped', key);
  draft.set(key, value, RANK.exact);
  const spare = Object.keys(draft.effect.spec).find(
    (other) => other !== key && draft.effect.spec[other]!.kind === 'color',
  );
  if (!isList && list[1] && spare) draft.set(spare, list[1], RANK.part);
}

export function applyIntents(draft: Draft, intents: readonly Intent[]): void {
  const { effect } = draft;
  const defaults = defaultsOf(effect.spec);
  const moves = ofKind(intents, 'move').toSorted((a, b) => b.rank - a.rank);

  // "Keep the glow, but make it smaller": what is asked for by name is not kept with the rest of its part.
  const named = moves
    .filter(({ rank }) => rank >= RANK.quality)
    .map((each) => Object.keys(each.moves).find((key) => draft.isLive(key)) ?? Object.keys(each.moves)[0]);
  for (const { keys, isBroad } of ofKind(intents, 'keep')) {
    for (const key of withPalettes(effect, keys)) if (!isBroad || !named.includes(key)) draft.kept.add(key);
  }
  for (const { keys = lookKeys(effect) } of ofKind(intents, 'reset')) {
    startFrom(draft, defaults, withPalettes(effect, keys));
  }
  const preset = ofKind(intents, 'preset').at(-1)?.preset;
  if (preset)
    startFrom(
      draft,
      { ...defaults, ...preset.values } as Values,
      lookKeys(effect, preset).filter((key) => key !== 'paused'),
    );

  const exact = moves.filter(({ rank }) => rank === RANK.exact);
  for (const intent of exact) applyMove(draft, intent);
  const colors = ofKind(intents, 'color');
  for (const key of new Set(colors.map((each) => each.key))) {
    applyColors(
      draft,
      key,
      colors.filter((each) => each.key === key),
    );
  }
  for (const intent of moves.slice(exact.length)) applyMove(draft, intent);
}
