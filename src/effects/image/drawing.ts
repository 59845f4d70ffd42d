/** A top to bottom gradient. */
export function gradient(id: string, ...colors: string[]): string {
  const stops = colors.map(
    (color, at) => `<stop offset='${+(at / (colors.length - 1)).toFixed(2)}' stop-color='${color}'/>`,
  );
  return `<linearGradient id='${id}' x2='0' y2='1'>${stops.join('')}</linearGradient>`;
}

/** Shapes on a 100 × 100 square, as the `src` of an img. */
export function pictureUrl(shapes: string): string {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' width='900' height='900' viewBox='0 0 100 100'>${shapes}</svg>`;
  return `data:image/svg+xml,${svg.replace(/[#<>]/g, encodeURIComponent)}`;
}

/** Short enough to stand in an exported snippet. */
export const DUNES = pictureUrl(
  gradient('a', '#2b2a7c', '#b8489a', '#ff8a66', '#ffe0a0') +
    gradient('b', '#ffa45c', '#d6336c') +
    gradient('c', '#7d2a78', '#1d1248') +
    "<path d='M0 0h100v66H0' fill='url(#a)'/><circle cx='66' cy='48' r='12' fill='#fff3d1'/>" +
    "<path d='M32 49Q60 64 100 55V100H9' fill='url(#b)'/>" +
    "<path d='M0 62Q20 57 32 49C26 62 56 64 30 90H0' fill='url(#c)'/>" +
    "<path d='M72 66Q86 74 100 75V100H50' fill='url(#b)'/>" +
    "<path d='M0 84Q46 82 72 66C62 80 92 86 66 100H0' fill='url(#c)'/>",
);
