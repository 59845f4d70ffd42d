import { MAX_SIDE } from '../gl/atlas';
import type { Frame } from '../gl/frame';
import type { Outset } from '../gl/renderer';
import { affordableDensity, type Settings } from './settings';

/** Outsets grow in steps, so that dragging a slider seldom resizes the canvas. */
const OUTSET_STEP = 2;

/** Sizes and places the frame's canvas, so that it reaches an outset past the host. */
export function createFitter(frame: Frame<Settings>): (outset: Outset) => void {
  const { canvas } = frame;
  let placed: string;

  return (outset) => {
    const [left, top, right, bottom] = [0, 1, 2, 3].map(
      (side) => Math.ceil((typeof outset === 'number' ? outset : outset[side]!) / OUTSET_STEP) * OUTSET_STEP,
    ) as [number, number, number, number];
    const [width, height] = [left + frame.width + right, top + frame.height + bottom];
    const scale = (frame.scale = Math.min(
      frame.values.pixelRatio || affordableDensity(frame.density, width, height),
      MAX_SIDE / Math.max(width, height),
    ));
    // Whole canvas pixels all round, or the browser would resample the picture.
    const pixels = (length: number) => Math.round(length * scale);
    const [columns, rows] = [pixels(width) || 1, pixels(height) || 1];
    const [x, y, w, h] = [-pixels(left) / scale, -pixels(top) / scale, columns / scale, rows / scale];
    frame.view = [x - frame.width / 2, y - frame.height / 2, w, h];
    if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
    const placement = `left:${frame.left + x}px;top:${frame.top + y}px;width:${w}px;height:${h}px`;
    if (placement !== placed) canvas.style.cssText = placed = placement;
  };
}
