import type { MarkupNode } from '../effects/guide';

const LINE_WIDTH = 76;
const INDENT = '  ';
const VOID_TAGS = ['img', 'input', 'br', 'hr', 'source'];

/** How one language spells markup. */
export interface Dialect {
  text(text: string): string;
  attribute(name: string, value: string): string;
  /** What opens the style, each declaration, and what closes it. */
  style(declarations: [string, string][]): [open: string, parts: string[], close: string];
  /** Whether any empty element may be written `<tag />`. */
  closesItself: boolean;
}

const indent = (lines: string[]) => lines.map((line) => INDENT + line);

/** As many parts to a line as fit. */
function fill(parts: string[], width: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)} ${part}`;
    if (lines.length && joined.length <= width) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

function styleLines(style: MarkupNode['style'], dialect: Dialect, width: number): string[] {
  if (!style) return [];
  const [open, parts, close] = dialect.style(Object.entries(style));
  const whole = open + parts.join(' ').replace(/[;,]$/, '') + close;
  if (whole.length <= width) return [whole];
  return [open.trim(), ...indent(fill(parts, width - INDENT.length)), close.trim()];
}

function linesOf(node: MarkupNode | string, dialect: Dialect, width: number, props: string[] = []): string[] {
  if (typeof node === 'string') return node.trim() ? [dialect.text(node)] : [];
  const inner = width - INDENT.length;
  const attributes = [
    ...props,
    ...Object.entries(node.attributes ?? {}).map(([name, value]) => dialect.attribute(name, value)),
    ...styleLines(node.style, dialect, inner),
  ];
  const children = (node.children ?? []).flatMap((child) => linesOf(child, dialect, inner));
  const isClosed = VOID_TAGS.includes(node.tag) || (dialect.closesItself && !children.length);
  const closing = `</${node.tag}>`;
  const end = isClosed ? '/>' : children.length ? '>' : `>${closing}`;

  const flat = [`<${node.tag}`, ...attributes].join(' ') + (isClosed ? ' ' : '') + end;
  const fits = flat.length <= width && !flat.includes('\n');
  const opening = fits ? [flat] : [`<${node.tag}`, ...indent(attributes), end];
  if (!children.length) return opening;
  const short = flat + children[0] + closing;
  const isText = children.length === 1 && typeof node.children![0] === 'string';
  return fits && isText && short.length <= width ? [short] : [...opening, ...indent(children), closing];
}

/** `props` are written already, and go on the outermost element. Line breaks inside a value get no indent. */
export function writeMarkup(node: MarkupNode, dialect: Dialect, depth = 0, props?: string[]): string {
  const margin = INDENT.repeat(depth);
  const lines = linesOf(node, dialect, LINE_WIDTH - margin.length, props);
  return lines.map((line) => margin + line).join('\n');
}
