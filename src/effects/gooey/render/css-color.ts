import { pixelsOf, stencil } from '../../../gl/stencil';

let swatch: CanvasRenderingContext2D | undefined;

/** Any CSS colour as sRGB, 0 to 1; undefined where it is mostly see-through. */
export function opaqueColor(css: string): number[] | undefined {
  swatch ??= stencil(1, 1);
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = '#0000';
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pixelsOf(swatch).data;
  return alpha! > 127 ? [red!, green!, blue!].map((channel) => channel / 255) : undefined;
}
