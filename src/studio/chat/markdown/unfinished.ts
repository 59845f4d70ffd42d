const UNDECIDED_ENDS = [
  // Half a surrogate pair.
  /[\ud800-\udbff]$/,
  // A line of markers alone: the start of a fence, rule, heading, list item or underline.
  /(?<=^|\n)[ \t>]*(?:[-+*_=#`~|: \t]*|\d{1,9}[.)]?[ \t]*|[-+*] \[[ xX]?\]? ?)$/,
  // A fence whose language is still arriving, or a link definition whose address is.
  /(?<=^|\n)[ \t>]*(?:```[^`\n]*|~~~.*|\[[^\]\n]+\]:.*)$/,
];

/** A table's first row looks like a paragraph until the row of dashes under it is whole. */
const LONE_HEADER = /(?<=^|\n)(?<!\|.*\n)[ \t]*\|.*\n?$/;

/** Leaves off the end of a growing text where the next characters will decide what it means. */
export function withoutUndecidedEnd(source: string, insideFence: boolean): string {
  let shown = source;
  for (const end of UNDECIDED_ENDS) shown = cut(shown, end, 1);
  return insideFence ? shown : cut(shown, LONE_HEADER, 3);
}

/** Searches only the last few lines, so that the cost does not grow with the text. */
function cut(source: string, end: RegExp, lines: number): string {
  let start = source.length;
  for (let line = 0; line < lines && start > 0; line++) start = source.lastIndexOf('\n', start - 1);
  const found = source.slice(start + 1).search(end);
  return found < 0 ? source : source.slice(0, start + 1 + found);
}

const SPANS = /\\.|(`+)(?:.*?[^`]\1(?!`)|(.*))|\]\([^)]*\)|https?:\/\/\S+|\*+|_+|~~/gs;
const WORD = /[\p{L}\p{N}]/u;

/** Closes the spans that a growing paragraph has opened, and keeps half an address from being a link. */
export function closeOpenSpans(text: string): string {
  const open: string[] = [];
  for (const { 0: mark, 1: ticks, 2: openCode, index } of text.matchAll(SPANS)) {
    if (openCode !== undefined) {
      const code = openCode.replace(/`+$/, '');
      return close(text.slice(0, index) + (code && ticks + code + ticks), open);
    }
    if (!'*_~'.includes(mark[0]!)) continue;
    const [before = ' ', after = ' '] = [text[index - 1], text[index + mark.length]];
    const isLast = index + mark.length === text.length;
    let rest = mark;
    while (before.trim() && open.length && rest.startsWith(open.at(-1)!))
      rest = rest.slice(open.pop()!.length);
    // Marks at the very end are half a closer or a bare opener.
    if (isLast) return close(withoutHalfLink(text.slice(0, text.length - rest.length)), open);
    const isInsideWord = mark[0] === '_' ? WORD.test(before) : mark === '*' && /\w/.test(before);
    if (rest === mark && after.trim() && !isInsideWord) open.push(...(mark === '~~' ? [mark] : mark));
  }
  return close(withoutHalfLink(text), open);
}

function withoutHalfLink(text: string): string {
  return text
    .replace(/!?\[([^[\]]*)\](?:\((?:[^()\n]|\([^()\n]*\))*(?:\([^()\n]*)?|\[[^[\]]*)$/, '$1')
    .replace(/(?<![\w\]\\])!?\[([^[\]]*)\]?$/, '$1')
    .replace(/<?\b(https?(?=:\/\/)|www(?=\.))(?<!\]\(\S*)([^\s>]*)$/i, '$1\\$2')
    .replace(/(?<![\\~])[\\~]$/, '');
}

function close(text: string, open: string[]): string {
  return open.length ? text.trimEnd() + open.toReversed().join('') : text;
}
