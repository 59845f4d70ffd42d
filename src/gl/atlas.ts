import type { Gpu } from './gpu';
import { byBytes, byImage, type ReadBack } from './read-back';

/** The longest side of any canvas, which every WebGL2 device in use can draw. */
export const MAX_SIDE = 4096;
/** Resizing is dear, so a spare area is put up with for this many frames. */
const SHRINK_AFTER = 20;

/** Derivatives are taken over 2 × 2 blocks, so a tile draws the same everywhere only if it lies on them. */
const even = (length: number) => length + (length & 1);

export interface Tile {
  readonly context: CanvasRenderingContext2D;
  paint(gpu: Gpu): void;
}

/** Draws every tile on the one GL canvas, reads that back once, and copies each part out. */
export class Atlas {
  #gpu: Gpu;
  #readBack: ReadBack;
  #oversizedFrames = 0;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
    this.#readBack = (gpu.isSoftware ? byBytes : byImage)(gpu.gl);
  }

  render(tiles: Tile[]): void {
    const sizes = tiles.map((tile) => ({
      tile,
      w: tile.context.canvas.width,
      h: tile.context.canvas.height,
    }));
    sizes.sort((a, b) => b.h - a.h);
    const area = sizes.reduce((sum, { w, h }) => sum + w * h, 0);
    const shelfWidth = Math.min(MAX_SIDE, Math.max(Math.sqrt(area), ...sizes.map(({ w }) => w)));

    const overflow: Tile[] = [];
    let [x, y, width, height] = [0, 0, 0, 0];
    const placed = sizes.flatMap(({ tile, w, h }) => {
      if (x + w > shelfWidth) [x, y] = [0, height];
      if (y + h > MAX_SIDE) {
        overflow.push(tile);
        return [];
      }
      const place = { tile, context: tile.context, x, y, w, h };
      width = Math.max(width, (x += even(w)));
      height = Math.max(height, y + even(h));
      return place;
    });

    const { gl } = this.#gpu;
    const { canvas } = gl;
    this.#oversizedFrames =
      width * height < 0.9 * canvas.width * canvas.height ? this.#oversizedFrames + 1 : 0;
    const shrinks = this.#oversizedFrames > SHRINK_AFTER;
    if (shrinks || width > canvas.width) canvas.width = width;
    if (shrinks || height > canvas.height) canvas.height = height;

    gl.scissor(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { tile, x, y, w, h } of placed) {
      const box = [x, canvas.height - y - h, w, h] as const;
      gl.viewport(...box);
      gl.scissor(...box);
      tile.paint(this.#gpu);
    }
    if (gl.isContextLost()) return;

    this.#readBack(placed, width, height);
    if (overflow.length) this.render(overflow);
  }
}
