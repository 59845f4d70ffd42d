import type { Host, Theme } from '../params/host';
import type { MarkupNode } from './guide';

const SURFACES = { dark: { fill: '#1b1b1e', ink: '#ededf0' }, light: { fill: '#ffffff', ink: '#1b1b1e' } };

export function evenRadii(radius: number): Host['radii'] {
  return [radius, radius, radius, radius];
}

export function radiiCss({ radii }: Host): string {
  const isEven = radii.every((radius) => radius === radii[0]);
  return (isEven ? [radii[0]] : radii).map((radius) => `${radius}px`).join(' ');
}

/** The host's fill, with a text colour that reads on it. */
export function surfaceOf({ fill }: Host, theme: Theme): { fill: string; ink: string } {
  if (!fill) return SURFACES[theme];
  const channel = (at: number) => parseInt(fill.slice(at, at + 2), 16);
  const isDark = 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) < 150;
  return { fill, ink: SURFACES[isDark ? 'dark' : 'light'].ink };
}

/** The host as one plain box with its text, for exported snippets. */
export function cardMarkup(host: Host, theme: Theme, tag = 'div'): MarkupNode {
  const style = { display: 'grid', 'place-items': 'center', border: '0', ...hostStyle(host, theme) };
  return { tag, style, children: [host.text] };
}

/** The host's box and colours, as CSS properties. */
export function hostStyle(host: Host, theme: Theme): Record<string, string> {
  const { fill, ink } = surfaceOf(host, theme);
  const [width, height] = [`${host.width}px`, `${host.height}px`];
  return { width, height, 'border-radius': radiiCss(host), background: fill, color: ink };
}
