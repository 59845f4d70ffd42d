import type { Token, Tokens } from 'marked';

export interface Settled {
  /** How many leading blocks can no longer change; then how many parts of the next one, and so on down. */
  counts: number[];
  /** The source without them. A table keeps its header, and a fence its first line. */
  rest: string;
}

const ITEM_START = /^( *([-+*]|\d+[.)])(?: +(?!\s)|(?=\n)))(?:\[[ xX]\] )?/;

const isBlock = ({ type }: Token) => type !== 'space' && type !== 'def';

export const isFence = (token?: Token): token is Tokens.Code =>
  token?.type === 'code' && token.codeBlockStyle !== 'indented';

/** Drops whole lines from the middle of a block, keeping `head` lines before them and two after. */
function dropLines(source: string, token: Token, head: number): Settled {
  const lines = token.raw.trimEnd().split('\n');
  const dropped = lines.slice(head, -2);
  const start = lines.slice(0, head).join('\n').length;
  const end = dropped.length ? start + 1 + dropped.join('\n').length : start;
  return { counts: [dropped.length], rest: source.slice(0, start) + source.slice(end) };
}

const quoted = (text: string) =>
  text
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');

/** Settles what is inside, where each line is quoted in the usual way and so can be quoted again. */
function settleQuotation(source: string, { text, tokens }: Tokens.Blockquote): Settled | undefined {
  const whole = quoted(text);
  if (!source.startsWith(whole)) return undefined;
  const { counts, rest } = settle(text, tokens);
  return { counts, rest: quoted(rest) + source.slice(whole.length) };
}

const indented = (text: string, width: number) => text.replace(/\n(?=.)/g, `\n${' '.repeat(width)}`);

/** Settles what is inside. The rest gets a marker on a line of its own, placed so that the indent stays. */
function settleItem(source: string, { text, tokens }: Tokens.ListItem): Settled | undefined {
  const [start = '', lead = '', marker = ''] = ITEM_START.exec(source) ?? [];
  const width = lead.endsWith(' ') ? lead.length : lead.length + 1;
  const whole = start + indented(text, width);
  if (!start || width - marker.length > 4 || !source.startsWith(whole)) return undefined;
  const blocks = tokens.filter(({ type }) => type !== 'checkbox');
  const { counts, rest } = settle(text, blocks);
  const reopened = marker.padStart(width - 1) + indented(`\n${rest.replace(/^\n/, '')}`, width);
  return { counts, rest: reopened + source.slice(whole.length) };
}

function settleList(source: string, { items }: Tokens.List): Settled | undefined {
  const after = (count: number) => {
    const raw = items
      .slice(0, count)
      .map((item) => item.raw)
      .join('');
    return source.startsWith(raw) ? source.slice(raw.length) : undefined;
  };
  const last = after(items.length - 1);
  const within = last === undefined ? last : settleItem(last, items.at(-1)!);
  if (within?.counts.some(Boolean)) return { ...within, counts: [items.length - 1, ...within.counts] };
  const count = Math.max(0, items.length - 2);
  const rest = after(count);
  return rest === undefined ? rest : { counts: [count], rest };
}

function settleParts(source: string, token: Token): Settled | undefined {
  if (isFence(token)) return dropLines(source, token, 1);
  if (token.type === 'table') return dropLines(source, token, 2);
  if (token.type === 'blockquote') return settleQuotation(source, token as Tokens.Blockquote);
  return token.type === 'list' ? settleList(source, token as Tokens.List) : undefined;
}

/**
 * Finds the start of `source` that no later text can change. The last two blocks stay open, since the
 * last may yet join the one before it; so do the last two parts of a list, item, table, fence or quotation.
 */
export function settle(source: string, tokens: readonly Token[]): Settled {
  const blocks: { token: Token; start: number }[] = [];
  let offset = 0;
  const isAllFound = tokens.every((token) => {
    // Marked leaves out a repeated definition, trims the odd line, and may join a quotation's last paragraphs.
    const start = source.indexOf(token.raw, offset);
    if (start < 0) return false;
    if (isBlock(token)) blocks.push({ token, start });
    offset = start + token.raw.length;
    return true;
  });
  const last = isAllFound ? blocks.at(-1) : undefined;
  const within = last && settleParts(source.slice(last.start), last.token);
  if (within?.counts.some(Boolean)) return { ...within, counts: [blocks.length - 1, ...within.counts] };
  const count = Math.max(0, blocks.length - 2);
  return { counts: [count], rest: count ? source.slice(blocks[count]!.start) : source };
}
