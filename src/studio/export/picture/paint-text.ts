import { centreOn } from './placement';

const collapse = (text: string) => text.replace(/[ \t\r\n]+/g, ' ').trim();
const segments = (text: string, granularity: 'word' | 'grapheme') => [
  ...new Intl.Segmenter(undefined, { granularity }).segment(text),
];

function rangeOf(node: Text, start: number, length: number): Range {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, start + length);
  return range;
}

/** The whole text where it is on one line, and otherwise word by word, as the browser has broken it. */
function runsOf(node: Text): Range[] {
  const whole = rangeOf(node, node.data.search(/\S/), node.data.trim().length);
  if (whole.getClientRects().length < 2) return [whole];
  return segments(node.data, 'word').map(({ index, segment }) => rangeOf(node, index, segment.length));
}

function shortened(context: CanvasRenderingContext2D, text: string, width: number): string {
  const letters = segments(text, 'grapheme').map(({ segment }) => segment);
  while (letters.length && context.measureText(letters.join('') + '…').width > width) letters.pop();
  return letters.join('') + '…';
}

/** `style` is that of the node's parent. */
export function paintText(
  context: CanvasRenderingContext2D,
  node: Text,
  style: CSSStyleDeclaration,
  angle: number,
): void {
  if (!node.data.trim()) return;
  context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.letterSpacing = `${parseFloat(style.letterSpacing) || 0}px`;
  context.fillStyle = style.webkitTextFillColor;
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText('');
  const baseline = (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2;

  const { scrollWidth, clientWidth } = node.parentElement!;
  if (style.textOverflow === 'ellipsis' && scrollWidth > clientWidth) {
    const { x, y, height } = rangeOf(node, 0, node.length).getBoundingClientRect();
    const room = clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    context.textAlign = 'left';
    return context.fillText(shortened(context, collapse(node.data), room), x, y + height / 2 + baseline);
  }
  context.textAlign = 'center';
  for (const run of runsOf(node)) {
    context.save();
    centreOn(context, run.getBoundingClientRect(), angle);
    context.fillText(collapse(String(run)), 0, baseline);
    context.restore();
  }
}
