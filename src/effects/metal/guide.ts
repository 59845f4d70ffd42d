import type { Host } from '../../params/host';
import { cardMarkup, evenRadii } from '../card';
import { commonGuides, type Guide } from '../guide';
import { SAMPLE_LOGO } from './logo';
import { ALLOYS, type spec } from './spec';

const HOSTS = {
  button: { width: 176, height: 52, text: 'Upgrade to Pro' },
  circle: { width: 52, height: 52, text: '↑' },
  badge: { width: 168, height: 56, text: 'Founder' },
  text: { width: 420, height: 140, text: 'Sheen' },
  logo: { width: 380, height: 240, text: 'Logo' },
};

/** The type of the sample's label, which the demo and exported code share. */
export function labelStyle(
  variant: keyof typeof HOSTS,
  { width, height, text }: Host,
): Record<string, string> {
  if (variant === 'text') {
    const size = Math.round(Math.min(height * 0.9, (width * 1.6) / Math.max(1, text.length)));
    return {
      'font-size': `${size}px`,
      'font-weight': '800',
      'letter-spacing': '-0.02em',
      'line-height': '1.1',
    };
  }
  const isBadge = variant === 'badge';
  return {
    'font-size': `${Math.round(height * (isBadge ? 0.36 : 0.3))}px`,
    'font-weight': isBadge ? '650' : '500',
  };
}

export const guide: Guide<typeof spec> = {
  label: 'Metal',
  tagline: 'Liquid chrome on any shape',
  summary:
    'Polished liquid metal: a thin ring round a button, or a badge, real text or a logo inflated ' +
    'into a dome. Bands of white and black slide over it, and its light follows the pointer. ' +
    'Polish is contrast: low softness looks like chrome, high softness like satin. A larger scale ' +
    'gives fewer, broader bands.',
  params: {
    variant: {
      label: 'Type',
      hint: 'What is made of metal: a ring round the element, its whole face, its text or its logo.',
      group: 'Metal',
      options: { button: 'Button', circle: 'Circle', badge: 'Badge', text: 'Text', logo: 'Logo' },
      steady: true,
    },
    preset: {
      label: 'Alloy',
      hint: 'The colour of the metal.',
      group: 'Metal',
      options: { chromatic: 'Chromatic', silver: 'Silver', gold: 'Gold', custom: 'Custom' },
      swatches: ALLOYS,
    },
    colors: { label: 'Colours', hint: 'Your own alloy. Several colours make it iridescent.', group: 'Metal' },
    strength: { label: 'Strength', hint: 'From a quiet satin to a full mirror.', group: 'Metal', unit: '%' },
    ring: { label: 'Ring width', hint: 'How thick the ring is.', group: 'Metal', unit: 'px' },
    relief: { label: 'Relief', hint: 'From a flat sheet to a full dome.', group: 'Metal', unit: '×' },
    shaderScale: { label: 'Scale', hint: 'Larger gives fewer, broader bands.', group: 'Finish', unit: '×' },
    softness: { label: 'Softness', hint: 'Blurs the bands, from chrome to satin.', group: 'Finish' },
    dispersion: { label: 'Dispersion', hint: 'The orange and blue fringes on hard bands.', group: 'Finish' },
    distortion: { label: 'Distortion', hint: 'How much the bands ripple, split and merge.', group: 'Finish' },
    angle: { label: 'Angle', hint: 'The direction that the bands travel in.', group: 'Finish', unit: '°' },
    disableGlow: { label: 'No glow', hint: 'Removes the halo round the metal.', group: 'Light' },
    disableReflection: {
      label: 'No reflection',
      hint: 'Removes the light thrown on neighbours and on the page below.',
      group: 'Light',
    },
    interactive: {
      label: 'Follow pointer',
      hint: 'Moves the light with the pointer.',
      group: 'Light',
      steady: true,
    },
    speed: { label: 'Speed', hint: 'How fast the bands slide.', group: 'Motion', unit: '%' },
    paused: commonGuides.paused,
    core: commonGuides.core,
  },
  presets: [
    { name: 'Prism ring', values: {} },
    { name: 'Mercury', values: { variant: 'logo', preset: 'silver', dispersion: 0.5, distortion: 0.6 } },
    { name: 'Bullion', values: { variant: 'text', preset: 'gold', distortion: 0.3, angle: 80, speed: 70 } },
    { name: 'Platinum', values: { variant: 'badge', preset: 'silver', softness: 0.25, speed: 70 } },
    { name: 'Bezel', values: { variant: 'circle', ring: 3, dispersion: 0.7 } },
    { name: 'Rose satin', values: { variant: 'badge', preset: 'custom', softness: 0.7, shaderScale: 2.2 } },
    {
      name: 'Oil slick',
      values: {
        variant: 'logo',
        preset: 'custom',
        colors: ['#6d4aff', '#e0459b', '#ff9d3d', '#19c8c8'],
        shaderScale: 1.1,
        dispersion: 0.8,
        distortion: 0.85,
      },
    },
    { name: 'Chrome type', values: { variant: 'text', angle: 90, distortion: 0.2, softness: 0.05 } },
  ],
  examples: ['Gold, with a thicker ring', 'Show it on a logo', 'More premium', '再柔和一点'],
  coreContract:
    '`vec3 core(vec2 at, vec3 normal, float cycle)` returns the colour (0–1) of one point of the metal. ' +
    '`at` is its position, about -1 to 1 across a filled shape and more along a ring, with x along the ' +
    'angle. `normal` is the unit surface normal in the same axes, with z towards the viewer. `cycle` ' +
    'runs 0–1 over 42 s and wraps, so multiply it by whole numbers. It may use `vec3 mirror(float band, ' +
    'vec3 alloy)` (the antialiased chrome bands in a colour; wraps at 1), `vec3 palette(float t)` (the ' +
    'alloy; wraps at 1), `float distortion` (0–1), `TAU` and `float uDark` (1 on dark). It also runs at ' +
    'vertices, for the glow, so it may not use derivatives.',
  host({ variant }) {
    const box = HOSTS[variant];
    return { ...box, radii: evenRadii(box.height / 2), fill: '' };
  },
  picture: ({ variant }) => (variant === 'logo' ? 'Logo' : undefined),
  content({ variant }, host, theme) {
    if (variant === 'logo') {
      const side = `${Math.min(host.width, host.height)}`;
      const attributes = {
        viewBox: '0 0 100 100',
        width: side,
        height: side,
        role: 'img',
        'aria-label': host.text,
      };
      const path = {
        tag: 'path',
        attributes: { d: SAMPLE_LOGO, fill: 'currentColor', 'fill-rule': 'evenodd' },
      };
      return [{ tag: 'svg', attributes, style: { display: 'block' }, children: [path] }];
    }
    const label = labelStyle(variant, host);
    if (variant === 'text') return [{ tag: 'div', style: label, children: [host.text] }];
    const card = cardMarkup(host, theme, variant === 'badge' ? 'div' : 'button');
    return [{ ...card, style: { ...card.style, ...label } }];
  },
};
