let swatch: CanvasRenderingContext2D | undefined;

/** Any CSS colour as sRGB, 0 to 1; undefined where it is mostly see-through. */
export function opaqueColor(css: string): number[] | undefined {
  swatch ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = '#0000';
  swatch.fillStyle = css;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = swatch.getImageData(0, 0, 1, 1).data;
  return alpha! > 127 ? [red!, green!, blue!].map((channel) => channel / 255) : undefined;
}
