import type { Gpu } from './gpu';

/** The longest side of any canvas, which every WebGL2 device in use can draw. */
export const MAX_SIDE = 4096;
/** Resizing is dear, so a spare area is put up with for this many frames. */
const SHRINK_AFTER = 20;

/** Derivatives are taken over 2 × 2 blocks, so a tile draws the same everywhere only if it lies on them. */
const even = (length: number) => length + (length & 1);

export interface Tile {
  readonly canvas: HTMLCanvasElement;
  paint(gpu: Gpu): void;
}

let oversizedFrames = 0;

/** Draws every tile on the one GL canvas, takes one image of that, and copies each part out. */
export function renderTiles(gpu: Gpu, tiles: Tile[]): void {
  const { gl } = gpu;
  const atlas = gl.canvas;
  tiles.sort((a, b) => b.canvas.height - a.canvas.height);
  // Narrow shelves keep each tile's rows close together, which makes it quicker to copy.
  const area = tiles.reduce((sum, { canvas }) => sum + canvas.width * canvas.height, 0);
  const shelfWidth = Math.min(
    MAX_SIDE,
    Math.max((2 * area) / MAX_SIDE, ...tiles.map(({ canvas }) => canvas.width)),
  );

  const overflow: Tile[] = [];
  const placed: [Tile, x: number, y: number][] = [];
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const tile of tiles) {
    const { canvas } = tile;
    if (x + canvas.width > shelfWidth) [x, y] = [0, height];
    if (y + canvas.height > MAX_SIDE) overflow.push(tile);
    else {
      placed.push([tile, x, y]);
      width = Math.max(width, (x += even(canvas.width)));
      height = Math.max(height, y + even(canvas.height));
    }
  }

  if (width * height >= 0.9 * atlas.width * atlas.height) oversizedFrames = 0;
  const shrinks = oversizedFrames++ > SHRINK_AFTER;
  if (shrinks || width > atlas.width) atlas.width = width;
  if (shrinks || height > atlas.height) atlas.height = height;

  // With no scissor, the browser merges this into the clear that it owes a new frame.
  gl.disable(gl.SCISSOR_TEST);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.enable(gl.SCISSOR_TEST);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  for (const [tile, x, y] of placed) {
    const { canvas } = tile;
    const box = [x, atlas.height - y - canvas.height, canvas.width, canvas.height] as const;
    gl.viewport(...box);
    gl.scissor(...box);
    tile.paint(gpu);
  }
  if (gl.isContextLost()) return;

  const bitmap = (atlas as Partial<OffscreenCanvas>).transferToImageBitmap?.();
  for (const [{ canvas }, x, y] of placed) {
    const context = canvas.getContext('2d')!;
    context.globalCompositeOperation = 'copy';
    // Shifting the whole image is a plain copy of rows, where a source rectangle would be sampled.
    context.drawImage(bitmap ?? atlas, -x, -y);
  }
  bitmap?.close();
  if (overflow.length) renderTiles(gpu, overflow);
}
