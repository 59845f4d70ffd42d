import { PNG } from 'pngjs';

export const readDataUrl = (url: string) => PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));

/** The largest difference, 0 to 255, between the premultiplied averages of any two like-placed squares. */
export function worstDifference(a, b, side = 1) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  const columns = Math.ceil(a.width / side);
  const sums = new Float32Array(4 * columns * Math.ceil(a.height / side));
  const premultiplied = ({ data }, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
  for (let at = 0; at < a.data.length; at++) {
    const [x, y] = [(at >> 2) % a.width, Math.floor((at >> 2) / a.width)];
    const square = Math.floor(y / side) * columns + Math.floor(x / side);
    sums[4 * square + (at % 4)] += premultiplied(a, at) - premultiplied(b, at);
  }
  return sums.reduce((worst, sum) => Math.max(worst, Math.abs(sum)), 0) / side ** 2;
}

export const pixelAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 4)];

/** What an element draws at `time`, in a frame that is 80 px wider all round than its content. */
export async function drawnBy(element, time) {
  const url = await element.evaluate(async (element, time) => {
    await customElements.whenDefined(element.localName);
    element.setAttribute('time', time);
    element.getBoundingClientRect();
    await Promise.all([
      document.fonts.ready,
      ...[...element.querySelectorAll('img')].map((img) => img.decode()),
    ]);
    const canvas = element.draw();
    const [from, box] = [canvas, element.firstElementChild ?? element].map((part) =>
      part.getBoundingClientRect(),
    );
    const frame = Object.assign(document.createElement('canvas'), {
      width: box.width + 160,
      height: box.height + 160,
    });
    frame
      .getContext('2d')
      .drawImage(canvas, Math.round(from.x - box.x + 80), Math.round(from.y - box.y + 80));
    return frame.toDataURL();
  }, time);
  return readDataUrl(url);
}
