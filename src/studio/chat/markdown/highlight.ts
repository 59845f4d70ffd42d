import bash from '@speed-highlight/core/languages/bash.js';
import c from '@speed-highlight/core/languages/c.js';
import css from '@speed-highlight/core/languages/css.js';
import html from '@speed-highlight/core/languages/html.js';
import js from '@speed-highlight/core/languages/js.js';
import json from '@speed-highlight/core/languages/json.js';
import py from '@speed-highlight/core/languages/py.js';
import ts from '@speed-highlight/core/languages/ts.js';
import yaml from '@speed-highlight/core/languages/yaml.js';
import { tokenizeWith, type ShjGrammar, type ShjLanguageData } from '@speed-highlight/core/tokenize';

export interface Piece {
  text: string;
  kind?: string;
}

const glsl: ShjGrammar = [
  { type: 'kwd', match: /\b(?:[biu]?vec[234]|mat[234]|bool|uint|sampler2D|uniform|in|out|inout)\b/g },
  ...(c as ShjGrammar),
];

const NAMES: [string, ShjLanguageData][] = [
  ['bash sh shell zsh', bash],
  ['c cpp', c],
  ['css scss', css],
  ['glsl frag vert', glsl],
  ['html xml svg vue svelte', html],
  ['js jsx javascript mjs', js],
  ['json jsonc json5', json],
  ['py python', py],
  ['ts tsx typescript', ts],
  ['yaml yml', yaml],
];
const grammars = new Map(NAMES.flatMap(([names, data]) => names.split(' ').map((name) => [name, data])));
const languages = { css, js };

/** Five inks are enough for quiet code, and every span left out is layout saved. */
const KINDS: Record<string, string> = {
  kwd: 'keyword',
  bool: 'number',
  num: 'number',
  str: 'string',
  cmnt: 'comment',
  func: 'name',
  var: 'name',
};
const LONGEST_LINE = 2000;

/**
 * Colours one line. `carry` is the earlier line that opened a comment or string which is still open,
 * so the result does not depend on how the text arrived.
 */
export function highlightLine(
  line: string,
  language: string,
  carry: string,
  longest = LONGEST_LINE,
): { pieces: Piece[]; carry: string } {
  const grammar = grammars.get(language);
  if (!grammar || line.length > longest) return { pieces: [{ text: line }], carry };
  const pieces: Piece[] = [];
  let offset = -carry.length;
  let isOpen = false;
  // The space after the line is still in a comment or string only if that runs on.
  const onToken = (token: string, type?: string) => {
    if (!token) return;
    const text = line.slice(Math.max(0, offset), Math.max(0, offset + token.length));
    const kind = type && KINDS[type];
    const last = pieces.at(-1);
    if (last && (last.kind === kind || !text.trim())) last.text += text;
    else if (text) pieces.push({ text, kind });
    offset += token.length;
    isOpen = type === 'cmnt' || type === 'str';
  };
  tokenizeWith(`${carry}${line}\n `, grammar, onToken, { languages });
  return { pieces, carry: isOpen ? carry || `${line}\n` : '' };
}

/** Colours finished code in one go, so that a tag may run over several lines. */
export function highlightWhole(code: string, language: string): Piece[] {
  return highlightLine(code, language, '', Infinity).pieces;
}
