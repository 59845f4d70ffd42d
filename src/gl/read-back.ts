/** Where a tile lies in the atlas, from its top left. */
export interface Place {
  context: CanvasRenderingContext2D;
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Hands each tile its part of the GL canvas, of which this width and height are in use. */
export type ReadBack = (places: Place[], width: number, height: number) => void;

/** On a GPU, the pixels never leave it. */
export function byImage({ canvas }: WebGL2RenderingContext): ReadBack {
  return (places) => {
    const image = 'transferToImageBitmap' in canvas ? canvas.transferToImageBitmap() : canvas;
    for (const { context, x, y, w, h } of places) {
      context.clearRect(0, 0, w, h);
      context.drawImage(image, x, y, w, h, 0, 0, w, h);
    }
    if ('close' in image) image.close();
  };
}

/** 255 / alpha, in 16-bit fixed point. */
const RECIPROCALS = Int32Array.from({ length: 256 }, (_, alpha) => 0xff0000 / alpha);

/** Copies a row of pixels, undoing the premultiplication that `putImageData` does again. */
function straighten(from: Int32Array, start: number, to: Int32Array, at: number, end: number): void {
  while (at < end) {
    let pixel = from[start++]!;
    const alpha = pixel >>> 24;
    if (alpha && alpha < 255) {
      const gain = RECIPROCALS[alpha]!;
      pixel =
        (alpha << 24) |
        ((Math.min((pixel >> 16) & 255, alpha) * gain + 0x8000) & 0xff0000) |
        (((Math.min((pixel >> 8) & 255, alpha) * gain + 0x8000) >> 8) & 0xff00) |
        ((Math.min(pixel & 255, alpha) * gain + 0x8000) >> 16);
    }
    to[at++] = pixel;
  }
}

/** Without a GPU, an image is a fresh allocation and a blend each frame. Reused bytes cost far less. */
export function byBytes(gl: WebGL2RenderingContext): ReadBack {
  let [atlas, tile] = [new Int32Array(), new Int32Array()];
  return (places, width, height) => {
    if (atlas.length < width * height) atlas = new Int32Array(width * height);
    const bytes = new Uint8Array(atlas.buffer);
    gl.readPixels(0, gl.canvas.height - height, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    for (const { context, x, y, w, h } of places) {
      if (tile.length < w * h) tile = new Int32Array(w * h);
      // GL's rows run upwards.
      for (let row = 0; row < h; row++)
        straighten(atlas, (height - 1 - y - row) * width + x, tile, row * w, row * w + w);
      context.putImageData(new ImageData(new Uint8ClampedArray(tile.buffer, 0, w * h * 4), w), 0, 0);
    }
  };
}
