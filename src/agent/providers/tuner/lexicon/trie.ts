import type { Words } from '../../../../effects/vocabulary';
import { SKIPPABLE } from '../language/grammar';
import type { Sense } from './sense';

export interface TrieNode {
  next?: Map<string, TrieNode>;
  senses?: Sense[];
}

/** Phrases by their words. In Chinese, each character counts as a word. */
export interface Trie {
  root: TrieNode;
  /** Every English word of any phrase. */
  words: Set<string>;
}

function expand(pattern: string): string[] {
  const group = /\(([^()]*)\)/.exec(pattern);
  if (!group) return [pattern];
  const [before, after] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
  return group[1]!.split('|').flatMap((choice) => expand(before + choice + after));
}

export function createTrie(): Trie {
  return { root: {}, words: new Set(SKIPPABLE) };
}

export function addWords(trie: Trie, words: Words | undefined, sense: Sense): void {
  const phrases = words?.toLowerCase().split(/,|\s+(?=[(|]*\p{sc=Han}|[a-z]\p{sc=Han}|、)/u) ?? [];
  for (const phrase of phrases.flatMap(expand)) {
    let node = trie.root;
    for (const word of phrase.match(/[a-z\d]+|[^\s'-]/g) ?? []) {
      if (word.length > 1) trie.words.add(word);
      node.next ??= new Map();
      if (!node.next.has(word)) node.next.set(word, {});
      node = node.next.get(word)!;
    }
    if (node !== trie.root) (node.senses ??= []).push(sense);
  }
}

export interface Match {
  end: number;
  senses: Sense[];
}

/**
 * The longest phrase that starts at `start`, with the senses of all its spellings.
 * Each word is given as its possible forms, the likeliest first.
 */
export function longestMatch(
  roots: readonly TrieNode[],
  words: readonly { forms: readonly string[] }[],
  start: number,
): Match {
  const best: Match = { end: start, senses: [] };
  const walk = (node: TrieNode, at: number, skips: number) => {
    const forms = words[at]?.forms;
    if (!forms || !node.next) return;
    for (const form of forms) {
      const child = node.next.get(form);
      if (!child) continue;
      if (child.senses && at + 1 >= best.end) {
        // A word with a meaning of its own takes no grammar from its stem: "drops" is not "drop".
        const added =
          form === forms[0] ? child.senses : child.senses.filter(({ kind }) => kind !== 'operator');
        best.senses = at + 1 > best.end ? child.senses : [...best.senses, ...added];
        best.end = at + 1;
      }
      walk(child, at + 1, 0);
    }
    if (at > start && skips < 2 && SKIPPABLE.has(forms[0]!)) walk(node, at + 1, skips + 1);
  };
  for (const root of roots) walk(root, start, 0);
  return best;
}
