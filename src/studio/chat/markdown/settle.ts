import type { Token, Tokens } from 'marked';

export interface Settled {
  /** How many leading blocks can no longer change. */
  blocks: number;
  /** How many items, rows or lines of the next block can no longer change. */
  parts: number;
  /** The source without them. A table keeps its header, and a fence its first line. */
  rest: string;
}

const isBlock = ({ type }: Token) => type !== 'space' && type !== 'def';

export const isFence = (token?: Token): token is Tokens.Code =>
  token?.type === 'code' && token.codeBlockStyle !== 'indented';

/** Drops whole lines from the middle of a block, keeping `head` lines before them and two after. */
function dropLines(source: string, token: Token, head: number): Omit<Settled, 'blocks'> {
  const lines = token.raw.trimEnd().split('\n');
  const dropped = lines.slice(head, -2);
  const start = lines.slice(0, head).join('\n').length;
  const end = dropped.length ? start + 1 + dropped.join('\n').length : start;
  return { parts: dropped.length, rest: source.slice(0, start) + source.slice(end) };
}

function settleParts(source: string, token: Token): Omit<Settled, 'blocks'> | undefined {
  if (isFence(token)) return dropLines(source, token, 1);
  if (token.type === 'table') return dropLines(source, token, 2);
  if (token.type !== 'list') return undefined;
  const items = (token as Tokens.List).items.slice(0, -2);
  const raw = items.map((item) => item.raw).join('');
  return source.startsWith(raw) ? { parts: items.length, rest: source.slice(raw.length) } : undefined;
}

/**
 * Finds the start of `source` that no later text can change. The last two blocks stay open, since the
 * last may yet join the one before it; so do the last two parts of a list, table or fence.
 */
export function settle(source: string, tokens: readonly Token[]): Settled {
  const blocks: { token: Token; start: number }[] = [];
  let offset = 0;
  for (const token of tokens) {
    // Marked leaves out a repeated definition, and trims the odd line.
    const start = source.indexOf(token.raw, offset);
    if (start < 0) return { blocks: 0, parts: 0, rest: source };
    if (isBlock(token)) blocks.push({ token, start });
    offset = start + token.raw.length;
  }
  const last = blocks.at(-1);
  const within = last && settleParts(source.slice(last.start), last.token);
  if (within?.parts) return { blocks: blocks.length - 1, ...within };
  const count = Math.max(0, blocks.length - 2);
  return { blocks: count, parts: 0, rest: count ? source.slice(blocks[count]!.start) : source };
}
