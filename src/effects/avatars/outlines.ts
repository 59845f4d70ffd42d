import type { TYPES } from './spec';

const disc = (x: number, y: number, radius: number) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0`;

/** `count` points round the centre, clockwise from `first` turns past the top. */
const around = (count: number, reach: (index: number) => number, first = 0) =>
  Array.from({ length: count }, (_, index): [number, number] => {
    const angle = (index / count + first) * 2 * Math.PI;
    return [50 + Math.sin(angle) * reach(index), 50 - Math.cos(angle) * reach(index)];
  });

const petals = (count: number, reach: number, radius: number, first?: number) =>
  around(count, () => reach, first)
    .map(([x, y]) => disc(x, y, radius))
    .join('');

/** Its colour, how much its corners are rounded (the outline grows by this), and path data in a 100 × 100 box. */
export type Outline = [color: string, rounding: number, path: string];

export const OUTLINES: Record<(typeof TYPES)[number], Outline> = {
  clover: ['#3ecf7a', 0, petals(4, 28.5, 26, 1 / 8) + disc(50, 50, 30)],
  flower: ['#ff7eb6', 0, petals(6, 31, 17.5) + disc(50, 50, 30)],
  triangle: ['#ff8a3d', 17, 'M50 24 81 78H19'],
  square: ['#4d8dff', 22, 'M29 30Q50 27 71 30Q74 51 71 72Q50 75 29 72Q26 51 29 30'],
  blob: [
    '#a477ff',
    0,
    'M44 7C61 3 66 17 78 23S99 42 95 57 87 72 81 84 59 98 46 93 23 93 12 80 9 57 9 45 8 28 19 21 30 10 44 7',
  ],
  ghost: [
    '#d5d0ff',
    6,
    'M17 44a33 34 0 0 1 66 0C83 62 85 74 88 87Q80 92 70 81Q60 90 50 90T30 81Q20 92 12 87C15 74 17 62 17 44',
  ],
  circle: ['#ffc233', 0, disc(50, 51, 45)],
  drop: ['#38bdf8', 6, 'M54 8C60 26 83 37 83 61C83 80 68 90 50 90S17 80 17 61C17 36 42 27 54 8'],
  star: [
    '#ffb020',
    11,
    'M' +
      around(10, (index) => (index % 2 ? 22 : 39))
        .map(([x, y]) => [x, y + 4])
        .join(' '),
  ],
  droid: [
    '#5fd4c4',
    3,
    'M12 62a38 34 0 0 1 76 0v14q0 17-17 17H29Q12 93 12 76ZM49 30V14h2v16Z' + disc(50, 11, 5.5),
  ],
  mech: [
    '#7f9cd1',
    5,
    'M32 32H68Q78 32 78 42V72L66 88H34L22 72V42Q22 32 32 32ZM22 68H9V46L7 15 22 50ZM78 68H91V46L93 15 78 50Z',
  ],
  alien: [
    '#a3e04a',
    3,
    'M50 26C74 26 89 38 89 55S66 93 50 93 11 72 11 55 26 26 50 26ZM35 31 24 14l2-1 12 17ZM65 31 76 14l-2-1-12 17Z' +
      disc(24, 12, 5) +
      disc(76, 12, 5),
  ],
  hexagon: ['#f2555f', 14, 'M' + around(6, () => 34).join(' ')],
  cat: [
    '#ffa257',
    6,
    'M16 14Q28 16 37 28Q50 25 63 28Q72 16 84 14Q88 28 85 43C97 72 78 88 50 88S3 72 15 43Q12 28 16 14',
  ],
  cloud: [
    '#a8d4ff',
    0,
    disc(22, 64, 21) + disc(78, 65, 20) + disc(42, 43, 25) + disc(68, 47, 17) + 'M22 50V85Q50 88 78 85V50',
  ],
  pill: ['#ff6b81', 31, 'M50 34V66'],
  pebble: ['#b5a89c', 0, 'M58 17C80 17 93 40 96 60S80 91 52 91 3 85 4 64 34 17 58 17'],
  puddle: [
    '#6c7bff',
    0,
    'M50 28C70 28 76 42 81 54S99 66 99 78 84 90 76 89 62 94 50 94 34 88 25 89 1 89 1 77 14 66 19 54 30 28 50 28',
  ],
};
