import { pixelsOf, stencil } from '../../../gl/stencil';

/** Texels to a cell, each way: the finest blocks that a cell breaks into. */
const DETAIL = 4;

/** Where `object-fit` and `object-position` put the picture in the img's box: x, y, width, height. */
function fittedBox(image: HTMLImageElement, width: number, height: number): [number, number, number, number] {
  const style = getComputedStyle(image);
  const inset = (side: 'Left' | 'Top' | 'Right' | 'Bottom') =>
    parseFloat(style[`padding${side}`]) + parseFloat(style[`border${side}Width`]);
  const [left, top] = [inset('Left'), inset('Top')];
  const [roomX, roomY] = [width - left - inset('Right'), height - top - inset('Bottom')];
  const fits = [roomX / image.naturalWidth, roomY / image.naturalHeight];
  const scale = {
    cover: Math.max(...fits),
    contain: Math.min(...fits),
    none: 1,
    'scale-down': Math.min(1, ...fits),
  }[style.objectFit];
  const [w, h] = scale ? [image.naturalWidth * scale, image.naturalHeight * scale] : [roomX, roomY];
  // Each axis computes to a share of the spare room, a length, or a calc() of both.
  const [x = '', y = ''] = style.objectPosition.replace(/ ([+-]) /g, '$1').split(' ');
  const offset = (text: string, spare: number) =>
    [...text.matchAll(/(-?[\d.]+)(%?)/g)].reduce(
      (sum, [, size, isShare]) => sum + +size! * (isShare ? spare / 100 : 1),
      0,
    );
  return [left + offset(x, roomX - w), top + offset(y, roomY - h), w, h];
}

/** The picture as it lies in its box, a texel to a block. Undefined where another origin forbids reading it. */
export function samplePicture(
  image: HTMLImageElement,
  { width, height }: { width: number; height: number },
  [columns, rows]: readonly [number, number],
): ImageData | undefined {
  const context = stencil(columns * DETAIL, rows * DETAIL);
  context.imageSmoothingQuality = 'high';
  context.scale((columns * DETAIL) / width, (rows * DETAIL) / height);
  try {
    context.drawImage(image, ...fittedBox(image, width, height));
    return pixelsOf(context);
  } catch {
    return undefined;
  }
}
