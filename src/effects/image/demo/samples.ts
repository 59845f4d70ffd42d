import { DUNES, gradient, pictureUrl } from '../drawing';

/** The same sequence every time, so that a held frame is repeatable. */
function randomFrom(seed: number): () => number {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

const times = (count: number, shape: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => shape(at)).join('');
const short = (...numbers: number[]) => numbers.map((number) => number.toFixed(2)).join(' ');

/** A skyline by midpoint displacement, filled down to `foot`. */
function mountains(seed: number, level: number, rise: number, foot: number, fill: string): string {
  const random = randomFrom(seed);
  let heights = [0, 1, 2, 3, 4].map((at) => level - rise * ((at + seed) % 2) * (0.3 + 0.7 * random()));
  for (let jag = rise * 0.7; heights.length < 200; jag *= 0.52)
    heights = heights.flatMap((height, at) =>
      at ? [(height + heights[at - 1]!) / 2 + (random() - 0.5) * jag, height] : height,
    );
  const line = heights.map((height, at) => short((at * 100) / (heights.length - 1), height));
  return `<path d='M0 ${foot}L${line.join(' ')}V${foot}' fill='${fill}'/>`;
}

function pines(
  seed: number,
  count: number,
  ground: (x: number) => number,
  tallest: number,
  fill: string,
): string {
  const random = randomFrom(seed);
  const tree = () => {
    const [x, height] = [random() * 104 - 2, tallest * (0.45 + 0.55 * random())];
    return times(7, (tier) => {
      const [tip, half] = [ground(x) - height * (1 - tier / 9), height * (0.04 + tier * 0.022)];
      return `M${short(x, tip)}l${short(half, height * (0.16 + tier * 0.03))}h${short(-2 * half)}z`;
    });
  };
  return `<path d='${times(count, tree)}' fill='${fill}'/>`;
}

function glow(id: string, x: number, y: number, radius: number, color: string): string {
  const stops = [0.9, 0.35, 0.1, 0].map(
    (opacity, at) => `<stop offset='${at / 3}' stop-color='${color}' stop-opacity='${opacity}'/>`,
  );
  return `<radialGradient id='${id}'>${stops.join('')}</radialGradient><circle cx='${x}' cy='${y}' r='${radius}' fill='url(#${id})'/>`;
}

function mistyRanges(): string {
  const layers = [
    ['#8fa9d6', '#fbd9c0'],
    ['#5f8cc0', '#cfd0d4'],
    ['#356c9c', '#93b6c6'],
    ['#17496e', '#4d8ba3'],
  ];
  return pictureUrl(
    gradient('sky', '#3f86d0', '#9cc4e8', '#ffd9b8', '#ffb88a') +
      "<path d='M0 0h100v70H0' fill='url(#sky)'/>" +
      glow('sun', 30, 36, 38, '#fff6dc') +
      "<circle cx='30' cy='36' r='5' fill='#fffdf4'/>" +
      layers
        .map(
          (colors, at) =>
            gradient(`r${at}`, ...colors) +
            mountains(911 + at * 7717, 50 + at * 10, 15 - at * 2, 70 + at * 10, `url(#r${at})`),
        )
        .join('') +
      pines(4242, 80, (x) => 103 - x * 0.04, 24, '#07243a') +
      "<path d='M0 98L100 93V100H0' fill='#07243a'/>",
  );
}

function auroraLake(): string {
  const random = randomFrom(20_011);
  const star = () =>
    `<circle cx='${short(random() * 100)}' cy='${short(random() * 60)}' r='${short(0.06 + random() ** 4 * 0.24)}' fill='#fff'/>`;
  const ray = (at: number) => {
    const x = at / 3 - 2;
    const [foot, height] = [
      44 - x * 0.16 + 8 * Math.sin(x / 11 + 0.6),
      30 + 7 * Math.sin(x / 4.3) + random() * 9,
    ];
    return `<path d='M${short(x, foot)}h1.6l${short(5, -height)}h-1.6' fill='url(#ray)' opacity='${short(0.2 + 0.08 * Math.sin(x / 6) + random() * 0.08)}'/>`;
  };
  return pictureUrl(
    gradient('sky', '#070a2b', '#10245c', '#12707e') +
      gradient('ray', '#b03cff00', '#a04cff44', '#4c8cff77', '#22e6c0bb', '#8cffb0', '#5cffb000') +
      gradient('snow', '#a9dbe6', '#1f4a78', '#0a1c3c') +
      "<g id='land'><path d='M0 0h100v72H0' fill='url(#sky)'/>" +
      times(140, star) +
      times(310, ray) +
      mountains(52_361, 63, 14, 72, 'url(#snow)') +
      pines(977, 130, () => 72, 6, '#04101f') +
      "</g><use href='#land' transform='matrix(1 0 0 -.6 0 115)'/><path d='M0 72h100v28H0' fill='#051438' opacity='.45'/>",
  );
}

const SAMPLES = [() => DUNES, auroraLake, mistyRanges];
const made: string[] = [];

/** The sample picture for one turn of the demo's loop. */
export function sampleFor(turn: number): string {
  const at = Math.max(0, turn) % SAMPLES.length;
  return (made[at] ??= SAMPLES[at]!());
}
