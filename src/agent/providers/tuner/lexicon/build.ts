import { colorsNamed, formatHex } from 'culori';
import type { Effect } from '../../../../effects/guide';
import type { Moves, ScaleWords, Subject, Vocabulary } from '../../../../effects/vocabulary';
import type { Param } from '../../../../params/spec';
import { FILLERS, FOREIGN, OFF_TOPIC } from '../language/background';
import { COLOR_NAMES, SHADES } from '../language/colors';
import { FACTORS, OPERATORS, type Operator } from '../language/grammar';
import { MOODS, PAUSE } from '../language/moods';
import { QUALITY_WORDS } from '../language/qualities';
import type { Scale } from './sense';
import { addWords, createTrie, type Trie, type TrieNode } from './trie';

/** All that the tuner can read about one effect. */
export interface Lexicon {
  /** The effect's own words, then the shared ones. */
  roots: readonly TrieNode[];
  words: ReadonlySet<string>;
  whole: Subject;
  intervals: readonly string[];
}

const NO_VOCABULARY: Vocabulary = { whole: { words: '' }, parts: [], traits: [], names: {}, options: {} };
const CSS_NAME_PARTS =
  /(?<=^(?:light|dark|medium|deep|pale|hot|royal|sky|steel|slate|sea|forest|lime|midnight|powder))/;

function addScale(trie: Trie, scale: Scale, { name, more, less, least, excess, lack }: ScaleWords): void {
  addWords(trie, name, { kind: 'noun', scale });
  addWords(trie, more, { kind: 'adjective', scale, sign: 1, isComplaint: false });
  addWords(trie, less, { kind: 'adjective', scale, sign: -1, isComplaint: false });
  addWords(trie, least, { kind: 'adjective', scale, sign: -1, isComplaint: false, isAbsolute: true });
  addWords(trie, excess, { kind: 'adjective', scale, sign: 1, isComplaint: true });
  addWords(trie, lack, { kind: 'adjective', scale, sign: -1, isComplaint: true });
}

function buildShared(): Trie {
  const trie = createTrie();
  for (const [operator, words] of Object.entries(OPERATORS)) {
    addWords(trie, words, { kind: 'operator', operator: operator as Operator });
  }
  for (const [scale, words] of Object.entries({ ...QUALITY_WORDS, ...MOODS })) {
    addScale(trie, scale as Scale, words);
  }
  addScale(trie, PAUSE.moves, PAUSE);
  for (const name of Object.keys(colorsNamed)) {
    const words = `${name}, ${name.split(CSS_NAME_PARTS).join(' ')}`;
    addWords(trie, words, { kind: 'color', hex: formatHex(name)! });
  }
  for (const [color, words] of Object.entries(COLOR_NAMES)) {
    addWords(trie, words, { kind: 'color', hex: formatHex(color)! });
  }
  for (const [words, lightness] of Object.entries(SHADES))
    addWords(trie, words, { kind: 'shade', lightness });
  for (const [words, value] of Object.entries(FACTORS)) {
    addWords(trie, words, { kind: 'number', quantity: { value, unit: '×', isRatio: true } });
  }
  addWords(trie, FILLERS, { kind: 'filler' });
  addWords(trie, FOREIGN, { kind: 'foreign' });
  addWords(trie, OFF_TOPIC, { kind: 'offTopic' });
  return trie;
}

function partOf(key: string, param: Param): Subject {
  if (param.kind === 'range') return { words: '', amount: { [key]: 1 } };
  if (param.kind === 'toggle') return { words: '', amount: { [key]: true } };
  if (param.kind === 'color') return { words: '', color: key, brightness: { [key]: 1 } };
  if (param.kind === 'colors') return { words: '', color: key };
  const isCount = param.kind === 'choice' && param.options.every((option) => /^\d+$/.test(option));
  return isCount ? { words: '', amount: { [key]: 1 } } : { words: '' };
}

/** A label as a phrase: its punctuation would read as pattern syntax. */
const plain = (label: string) => label.replace(/[^\p{L}\d]+/gu, ' ');

function buildOwn({ spec, guide }: Effect, vocabulary: Vocabulary): Trie {
  const trie = createTrie();
  addWords(trie, vocabulary.whole.words, { kind: 'filler' });
  for (const part of vocabulary.parts) addWords(trie, part.words, { kind: 'part', part });
  for (const trait of vocabulary.traits) addScale(trie, trait.moves, trait);
  for (const [key, param] of Object.entries(spec)) {
    const { label, options = {} } = guide.params[key]!;
    // A one-word key may mean something else in speech: Beam's `size` is its type.
    const keyWords = /[A-Z]/.test(key) ? `${key}, ${key.replace(/[A-Z]/g, ' $&')}` : '';
    const labels = [label, label.replace(/olour/g, 'olor')].map(plain);
    const words = [...labels, keyWords, vocabulary.names[key] ?? ''].join();
    if (key !== 'paused') addWords(trie, words, { kind: 'part', part: partOf(key, param), key });

    const synonyms: Record<string, string> = vocabulary.options[key] ?? {};
    for (const [option, optionLabel] of Object.entries(options)) {
      const names = [option, optionLabel].filter((name) => !/^(\d+|none|default|preset|custom)$/i.test(name));
      const moves: Moves = { [key]: option };
      addWords(trie, [...names.map(plain), synonyms[option] ?? ''].join(), { kind: 'option', moves });
    }
  }
  for (const preset of guide.presets) addWords(trie, plain(preset.name), { kind: 'preset', preset });
  return trie;
}

let shared: Trie | undefined;
const lexicons = new WeakMap<Effect, Lexicon>();

export async function loadLexicon(effect: Effect): Promise<Lexicon> {
  if (!lexicons.has(effect)) {
    const vocabulary = (await effect.loadVocabulary?.())?.vocabulary ?? NO_VOCABULARY;
    const tries = [buildOwn(effect, vocabulary), (shared ??= buildShared())];
    lexicons.set(effect, {
      roots: tries.map(({ root }) => root),
      words: new Set(tries.flatMap(({ words }) => [...words])),
      whole: vocabulary.whole,
      intervals: vocabulary.intervals ?? [],
    });
  }
  return lexicons.get(effect)!;
}
