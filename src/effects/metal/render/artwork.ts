type Box = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

/** One part of what is cast in metal. */
export interface Piece {
  /** In client coordinates, as is the context that it paints on. */
  box: Box;
  /** With the box, all that decides how it looks. */
  key: string;
  paint(context: CanvasRenderingContext2D): void;
}

export function badgePieces(box: Box, radii: number[]): Piece[] {
  const paint = (context: CanvasRenderingContext2D) => {
    context.roundRect(box.x, box.y, box.width, box.height, radii);
    context.fill();
  };
  return [{ box, key: radii.map(Math.round).join(), paint }];
}

/** Each word where the browser has laid it out. `zoom` is the scale of any transforms about. */
export function textPieces(element: HTMLElement, zoom: number): Piece[] {
  const pieces: Piece[] = [];
  const range = new Range();
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode() as Text | null);) {
    const style = getComputedStyle(node.parentElement!);
    const { letterSpacing, textTransform, direction } = style;
    const font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const add = (word: string, start: number): void => {
      range.setStart(node, start);
      range.setEnd(node, start + word.length);
      const box = range.getBoundingClientRect();
      const lines = range.getClientRects();
      // A word that wraps, as Chinese does anywhere, is placed a letter at a time.
      if (lines.length > 1 && [...word].length > 1) {
        return [...word.matchAll(/./gu)].forEach((letter) => add(letter[0], start + letter.index));
      }
      if (!box.width) return;
      const shown =
        textTransform === 'lowercase'
          ? word.toLowerCase()
          : word.replace({ uppercase: /.+/, capitalize: /\p{L}/u }[textTransform] ?? '', (part) =>
              part.toUpperCase(),
            );
      const paint = (context: CanvasRenderingContext2D) => {
        Object.assign(context, { font, letterSpacing, direction, textAlign: 'left' });
        context.transform(zoom, 0, 0, zoom, box.x, box.y);
        context.fillText(shown, 0, context.measureText(shown).fontBoundingBoxAscent);
      };
      pieces.push({ box, key: shown + font + document.fonts.status, paint });
    };
    for (const word of node.data.matchAll(/\S+/g)) add(word[0], word.index);
  }
  return pieces;
}

function imagePiece(image: HTMLImageElement): Piece {
  const box = image.getBoundingClientRect();
  const { naturalWidth, naturalHeight } = image;
  const fit = getComputedStyle(image).objectFit;
  const scale = Math[fit === 'cover' ? 'max' : 'min'](box.width / naturalWidth, box.height / naturalHeight);
  const [width, height] =
    fit === 'fill' ? [box.width, box.height] : [naturalWidth * scale, naturalHeight * scale];
  const paint = (context: CanvasRenderingContext2D) =>
    context.drawImage(
      image,
      box.x + (box.width - width) / 2,
      box.y + (box.height - height) / 2,
      width,
      height,
    );
  return { box, key: image.currentSrc + fit, paint };
}

/** Traced, not turned into a picture: that keeps the page's styles, needs no wait and passes any CSP. */
function shapePiece(shape: SVGGeometryElement, box: Box): Piece {
  const style = getComputedStyle(shape);
  const paint = (context: CanvasRenderingContext2D) => {
    const path = new Path2D(shape.getAttribute('d') ?? '');
    if (shape.localName !== 'path') {
      const length = shape.getTotalLength();
      for (let step = 0; step <= 240; step++) {
        const { x, y } = shape.getPointAtLength((length * step) / 240);
        path.lineTo(x, y);
      }
    }
    context.setTransform(context.getTransform().multiply(shape.getScreenCTM()!));
    Object.assign(context, {
      fillStyle: style.fill,
      strokeStyle: style.stroke,
      lineWidth: parseFloat(style.strokeWidth),
      lineCap: style.strokeLinecap,
      lineJoin: style.strokeLinejoin,
    });
    if (style.fill !== 'none') context.fill(path, style.fillRule as CanvasFillRule);
    if (style.stroke !== 'none') context.stroke(path);
  };
  return { box, key: shape.outerHTML, paint };
}

export function logoPieces(element: HTMLElement): Piece[] {
  const logo = element.querySelector('img,svg');
  if (logo instanceof HTMLImageElement) return logo.complete && logo.naturalWidth ? [imagePiece(logo)] : [];
  const shapes = [...(logo?.querySelectorAll(':not(defs *,clipPath *,mask *,symbol *)') ?? [])];
  return shapes.flatMap((shape) =>
    shape instanceof SVGGeometryElement ? shapePiece(shape, logo!.getBoundingClientRect()) : [],
  );
}
