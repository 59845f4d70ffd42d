type Box = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

/** One part of what is cast in metal. */
export interface Piece {
  /** In client coordinates, as is the context that it paints on. */
  box: Box;
  /** With the box, all that decides how it looks. */
  key: string;
  paint(context: CanvasRenderingContext2D): void;
}

export function badgePieces(box: Box, radii: number[], zoom: number): Piece[] {
  const paint = (context: CanvasRenderingContext2D) => {
    context.roundRect(
      box.x,
      box.y,
      box.width,
      box.height,
      radii.map((radius) => radius * zoom),
    );
    context.fill();
  };
  return [{ box, key: radii.map(Math.round).join(), paint }];
}

/** Each word where the browser has laid it out. */
export function textPieces(element: HTMLElement): Piece[] {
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
      if (!box.width || style.visibility !== 'visible') return;
      const shown =
        textTransform === 'lowercase'
          ? word.toLowerCase()
          : word.replace({ uppercase: /.+/, capitalize: /\p{L}/u }[textTransform] ?? '', (part) =>
              part.toUpperCase(),
            );
      const paint = (context: CanvasRenderingContext2D) => {
        Object.assign(context, { font, letterSpacing, direction, textAlign: 'left' });
        // Fitted to its box, which takes in transforms and whatever font features a canvas lacks.
        const {
          width,
          fontBoundingBoxAscent: ascent,
          fontBoundingBoxDescent: descent,
        } = context.measureText(shown);
        context.transform(box.width / width, 0, 0, box.height / (ascent + descent), box.x, box.y);
        context.fillText(shown, 0, ascent);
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
  const whole = new DOMRect(
    box.x + (box.width - width) / 2,
    box.y + (box.height - height) / 2,
    width,
    height,
  );
  const paint = (context: CanvasRenderingContext2D) => {
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    context.drawImage(image, whole.x, whole.y, width, height);
  };
  return { box: fit === 'cover' ? box : whole, key: image.currentSrc + image.crossOrigin + fit, paint };
}

function trace(shape: SVGGeometryElement): Path2D {
  const { localName: tag } = shape;
  const read = (name: string) => shape.getAttribute(name) ?? 0;
  if (tag === 'path') return new Path2D(`${read('d')}`);
  if (tag === 'line') return new Path2D('M' + ['x1', 'y1', 'x2', 'y2'].map(read));
  if (tag.startsWith('poly')) return new Path2D('M' + read('points') + (tag === 'polygon' ? 'Z' : ''));
  const path = new Path2D();
  const { x, y, width, height } = shape.getBBox();
  const corner = shape instanceof SVGRectElement ? shape.rx.baseVal.value : { x: width / 2, y: height / 2 };
  path.roundRect(x, y, width, height, [corner]);
  return path;
}

/** From a shape to client coordinates. WebKit's `getScreenCTM` leaves out the scale of a CSS transform. */
function clientMatrix(shape: SVGGraphicsElement, logo: Element, box: Box): DOMMatrix {
  let top = shape;
  while (top.parentNode !== logo) top = top.parentNode as SVGGraphicsElement;
  const { a, c } = top.getScreenCTM()!.multiply(top.getCTM()!.inverse());
  const width = Math.abs(a) * logo.clientWidth + Math.abs(c) * logo.clientHeight + 2 * logo.clientLeft;
  // Client sizes are rounded, so a small difference is no missing scale.
  const missing = Math.abs(box.width - width) > Math.max(1, width / 50) ? box.width / width : 1;
  const { e, f } = (logo as SVGSVGElement).getScreenCTM()!;
  return new DOMMatrix().scale(missing, missing, 1, e, f).multiply(shape.getScreenCTM()!);
}

/** Traced, not turned into a picture: that keeps the page's styles, needs no wait and passes any CSP. */
function shapePiece(shape: SVGGeometryElement, logo: Element): Piece {
  const box = logo.getBoundingClientRect();
  const style = getComputedStyle(shape);
  const paint = (context: CanvasRenderingContext2D) => {
    const path = trace(shape);
    context.setTransform(context.getTransform().multiply(clientMatrix(shape, logo, box)));
    Object.assign(context, {
      globalAlpha: +style.opacity * +style.fillOpacity,
      fillStyle: style.fill,
      strokeStyle: style.stroke,
      lineWidth: parseFloat(style.strokeWidth),
      lineCap: style.strokeLinecap,
      lineJoin: style.strokeLinejoin,
    });
    if (style.fill !== 'none') context.fill(path, style.fillRule as CanvasFillRule);
    if (style.stroke !== 'none') context.stroke(path);
  };
  return { box, key: shape.outerHTML + style.fill + style.stroke, paint };
}

export function logoPieces(element: HTMLElement): Piece[] {
  const logo = element.querySelector('img,svg');
  if (logo instanceof HTMLImageElement) return logo.complete && logo.naturalWidth ? [imagePiece(logo)] : [];
  const shapes = [...(logo?.querySelectorAll(':not(defs *,clipPath *,mask *,symbol *)') ?? [])];
  return shapes.flatMap((shape) =>
    shape instanceof SVGGeometryElement && shape.getClientRects().length ? shapePiece(shape, logo!) : [],
  );
}
