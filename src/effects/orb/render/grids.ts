/** The columns that come before the dots proper: particles on an orbit, and signals in the network. */
const PARTICLES = 8;
export const SIGNALS = 12;

/**
 * Rows and columns of dots for each state, flat and in the spec's order. Their number grows more
 * slowly than the box, so a small orb has few, large dots and a large one stays fine.
 */
export function gridsFor(size: number, density: number): number[] {
  // CSS can make the box larger than `size` allows.
  const scale = Math.min(size, 640) / 64;
  const detail = scale ** 0.6 * Math.sqrt(density);
  const count = (at64: number, least = 1) => Math.max(least, Math.round(at64 * detail));
  const tiles = count(5.9, 3);
  return [
    [Math.round(6 * detail ** 0.6), PARTICLES + count(54)],
    [count(12), count(24)],
    [6 * tiles, tiles],
    [count(10), count(36)],
    [1, SIGNALS + Math.max(9, Math.round(30 * scale ** 0.7 * density))],
    [size < 112 ? 3 : 9, Math.round(46 * scale ** 0.58 * density)],
    [count(7.4, 2), count(44)],
    [count(4.2), count(36)],
    [Math.min(5, Math.ceil(scale * 0.9)), 12 * Math.max(1, Math.round(2.25 * scale ** 0.52 * density))],
  ].flat();
}
