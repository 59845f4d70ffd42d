const MOST_COLORS = 4;
/** The least distance in RGB between two colours of one palette. */
const DISTINCT = 64;
const LEAST_SHARE = 0.005;
const LEAST_CHROMA = 32;

type Rgb = [number, number, number];

const chroma = (rgb: Rgb) => Math.max(...rgb) - Math.min(...rgb);
const distance = (a: Rgb, b: Rgb) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** The main colours of RGBA pixels as hex, commonest first. Greys count only where there is nothing else. */
export function paletteOf(pixels: Uint8ClampedArray): string[] {
  const bins = new Map<number, { sum: Rgb; count: number }>();
  for (let index = 0; index < pixels.length; index += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(index, index + 4);
    if (alpha < 128) continue;
    const key = ((red >> 5) << 6) | ((green >> 5) << 3) | (blue >> 5);
    const { sum, count } = bins.get(key) ?? { sum: [0, 0, 0], count: 0 };
    bins.set(key, { sum: [sum[0] + red, sum[1] + green, sum[2] + blue], count: count + 1 });
  }
  const means = [...bins.values()]
    .sort((a, b) => b.count - a.count)
    .filter(({ count }, rank) => !rank || count >= (pixels.length / 4) * LEAST_SHARE)
    .map(({ sum, count }) => sum.map((total) => Math.round(total / count)) as Rgb);
  const colorful = means.filter((rgb) => chroma(rgb) >= LEAST_CHROMA);

  const chosen: Rgb[] = [];
  for (const rgb of colorful.length ? colorful : means) {
    if (chosen.length < MOST_COLORS && chosen.every((other) => distance(rgb, other) >= DISTINCT))
      chosen.push(rgb);
  }
  return chosen.map((rgb) => `#${rgb.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`);
}
