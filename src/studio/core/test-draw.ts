import type { SheenElement } from '../../embed/element';

/** One frame, waited for. Unless it is also far slower than the stock core, the machine is to blame. */
const STALL_MS = 200;
const STALL_RATIO = 10;
/** Shares of the real pixel ratio, each drawn at another moment. */
const SCALES = [0.125, 0.25, 0.5, 1];

/** The least of up to three tries, since the first compiles and any may be interrupted. */
function timeFrame(element: SheenElement): number {
  let least = Infinity;
  for (let tries = 0; tries < 3 && least > STALL_MS; tries++) {
    const start = performance.now();
    const canvas = element.draw();
    // Reading a pixel waits for the GPU. A copy is read, since reading slows a canvas from then on.
    const probe = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
    if (canvas.width) probe.drawImage(canvas, 0, 0, 1, 1);
    probe.getImageData(0, 0, 1, 1);
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** Draws the element's core, small at first so that a very slow one is caught cheaply. */
export function testDraw(element: SheenElement): { log?: string; stalls?: boolean } {
  const core = element.getAttribute('core')!;
  let log: string | undefined;
  element.addEventListener('coreerror', (event) => {
    event.preventDefault();
    log = (event as CustomEvent<string>).detail;
  });

  for (const [index, scale] of SCALES.entries()) {
    element.setAttribute('pixel-ratio', String(scale * devicePixelRatio));
    element.setAttribute('time', String(0.7 + index * 3.1));
    const took = timeFrame(element);
    if (log) return { log };
    if (took <= STALL_MS) continue;
    element.setAttribute('core', '');
    if (took > STALL_RATIO * timeFrame(element)) return { stalls: true };
    element.setAttribute('core', core);
  }
  return {};
}
