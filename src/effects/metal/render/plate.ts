import { MAX_SIDE } from '../../../gl/atlas';
import { inflate } from '../../../gl/dome';
import { pixelsOf, stencil } from '../../../gl/stencil';
import type { FloatImage } from '../../../gl/texture';
import { clamp } from '../../../params/math';
import type { Piece } from './artwork';
import { cutOut, survey } from './cut-out';

/** A dome is smooth, so it can be coarser than its outline. These bound the time that one bake takes. */
const DOME_CELLS = { badge: 9000, logo: 30_000, text: 48_000 };
const MASK_PIXELS = 1.2e6;

export type Cast = keyof typeof DOME_CELLS;

/** A shape cast in metal. */
export interface Plate {
  /** Left, top, width and height in px from the host's centre, with room for the glow. */
  box: [number, number, number, number];
  /** The part of the box that has any metal, as shares: left, top, right, bottom. */
  ink: number[];
  /** Where its lowest part is, from the host's centre. */
  foot: number;
  /** The height of its first piece. */
  lineHeight: number;
  /** The size of its features, which the bands are scaled to. */
  grain: number;
  /** Px to a cell of the dome. */
  cell: number;
  mask: HTMLCanvasElement;
  dome: FloatImage;
}

/** Where the host is on screen, the scale of any transforms about, and canvas pixels to a px. */
export interface Placement {
  host: DOMRect;
  zoom: number;
  scale: number;
}

const localBox = ({ box }: Piece, { host, zoom }: Placement) =>
  [box.x - host.x, box.y - host.y, box.x + box.width - host.x, box.y + box.height - host.y].map(
    (n) => n / zoom,
  );

/** Equal while a bake would give the same plate. */
export function plateKey(pieces: Piece[], placement: Placement): string {
  return (
    placement.scale + pieces.map((piece) => piece.key + localBox(piece, placement).map(Math.round)).join()
  );
}

function shrink(from: CanvasRenderingContext2D, to: CanvasRenderingContext2D): ImageData | undefined {
  to.imageSmoothingQuality = 'high';
  to.drawImage(from.canvas, 0, 0, to.canvas.width, to.canvas.height);
  try {
    return pixelsOf(to);
  } catch {
    console.warn('<sheen-metal>: a logo from another origin needs CORS and the crossorigin attribute.');
  }
}

function maskLogo(mask: CanvasRenderingContext2D, small: ImageData): void {
  const colors = survey(small);
  if (colors.isOneColor) {
    // Most logos are, and painting one black is far quicker than visiting its pixels.
    mask.resetTransform();
    mask.globalCompositeOperation = 'source-in';
    return mask.fillRect(0, 0, mask.canvas.width, mask.canvas.height);
  }
  const large = pixelsOf(mask);
  for (const pixels of [small, large]) cutOut(pixels, colors);
  mask.putImageData(large, 0, 0);
}

/** The first column and row that have any ink, and the last. */
function inkedCells({ data, width, height }: ImageData): [number, number, number, number] {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let at = 0; at < width * height; at++) {
    if (!data[at * 4 + 3]) continue;
    bottom = Math.floor(at / width);
    top = Math.min(top, bottom);
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
  }
  return [left, top, right, bottom];
}

/** Nothing where there is nothing to cast, or where the page may not read the picture. */
export function castPlate(pieces: Piece[], placement: Placement, cast: Cast): Plate | undefined {
  if (!pieces.length) return;
  const { host, zoom, scale } = placement;
  const boxes = pieces.map((piece) => localBox(piece, placement));
  const lineHeight = boxes[0]![3]! - boxes[0]![1]!;
  const margin = Math.min(18, 6 + lineHeight / 6);
  // On whole canvas pixels, so that the outline is not resampled.
  const [left, top, right, bottom] = [0, 1, 2, 3].map((side) => {
    const sign = side < 2 ? -1 : 1;
    const reach = boxes.reduce((most, box) => Math.max(most, box[side]! * sign), -Infinity);
    return (sign * Math.ceil((reach + margin) * scale)) / scale;
  }) as Plate['box'];
  const [width, height] = [right - left, bottom - top];
  const canvasWithin = (pixels: number) => {
    const density = Math.min(scale, Math.sqrt(pixels / width / height), MAX_SIDE / Math.max(width, height));
    return stencil(Math.round(width * density) || 1, Math.round(height * density) || 1);
  };

  const mask = canvasWithin(MASK_PIXELS);
  mask.scale(mask.canvas.width / width / zoom, mask.canvas.height / height / zoom);
  mask.translate(-host.x - left * zoom, -host.y - top * zoom);
  mask.imageSmoothingQuality = 'high';
  for (const piece of pieces) {
    mask.save();
    piece.paint(mask);
    mask.restore();
  }
  const coarse = canvasWithin(DOME_CELLS[cast]);
  const pixels = shrink(mask, coarse);
  if (!pixels) return;
  if (cast === 'logo') maskLogo(mask, pixels);

  const cell = width / coarse.canvas.width;
  const inked = inkedCells(pixels);
  if (inked[3] < 0) return;
  const y = top - host.height / zoom / 2;
  return {
    box: [left - host.width / zoom / 2, y, width, height],
    // Half a cell more all round takes in the mask's soft edge.
    ink: inked.map((at, side) =>
      clamp((at + (side < 2 ? -0.5 : 1.5)) / (side % 2 ? pixels.height : pixels.width)),
    ),
    foot: y + (inked[3] + 0.5) * cell,
    lineHeight,
    grain: 0.45 * Math.sqrt(lineHeight * Math.min(width - 2 * margin, lineHeight * 4)),
    cell,
    mask: mask.canvas,
    dome: inflate(pixels, 0.42, margin / cell),
  };
}
