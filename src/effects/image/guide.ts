import type { Host } from '../../params/host';
import { evenRadii, radiiCss } from '../card';
import { commonGuides, type Guide } from '../guide';
import { DUNES } from './drawing';
import { PALETTES, type spec } from './spec';
import { LOOP_MARK } from './timeline';

export function pictureStyle(host: Host): Record<string, string> {
  return {
    width: `${host.width}px`,
    height: `${host.height}px`,
    'border-radius': radiiCss(host),
    'object-fit': 'cover',
  };
}

export const guide: Guide<typeof spec> = {
  label: 'Image',
  tagline: 'A loader that becomes the picture',
  summary:
    'A loader for a real img. While it loads, cells shimmer in sparse ridges (organic) or broad clouds ' +
    '(mechanic), or a smooth wash passes over (sweep). Then each cell takes the picture’s colour and ' +
    'sharpens by itself. It looks best quiet, so that the picture is the event. Speed is the loader’s ' +
    'pace; the reveal has its own duration.',
  params: {
    preset: {
      label: 'Pattern',
      hint: 'The pattern shown while the picture loads.',
      group: 'Loader',
      options: { 'pixels-organic': 'Organic', 'pixels-mechanic': 'Mechanic', 'sweep-gradient': 'Sweep' },
    },
    strength: { label: 'Strength', hint: 'How brightly the pattern stands out.', group: 'Loader', unit: '%' },
    speed: { label: 'Speed', hint: 'How fast the pattern drifts.', group: 'Loader', unit: '%' },
    pixelScale: {
      label: 'Pixel size',
      hint: 'From fine grain to chunky blocks.',
      group: 'Loader',
      unit: '×',
    },
    radius: {
      label: 'Corner radius',
      hint: 'Rounds the sample. An embed follows the img that it wraps.',
      group: 'Loader',
      unit: 'px',
      steady: true,
    },
    paused: { ...commonGuides.paused, group: 'Loader' },
    palette: {
      label: 'Palette',
      hint: 'The colours of the pattern. Custom takes your own.',
      group: 'Colour',
      options: { preset: 'Silver', ocean: 'Ocean', ember: 'Ember', mono: 'Mono', custom: 'Custom' },
      swatches: PALETTES,
    },
    colors: { label: 'Colours', hint: 'One to six colours of your own.', group: 'Colour' },
    cardBg: { label: 'Card colour', hint: 'The surface behind the pattern.', group: 'Colour', steady: true },
    revealDuration: {
      label: 'Reveal time',
      hint: 'Seconds from loader to sharp picture.',
      group: 'Reveal',
      unit: 's',
    },
    revealDirection: {
      label: 'Direction',
      hint: 'The order in which cells turn into the picture.',
      group: 'Reveal',
      options: {
        scatter: 'Scatter',
        down: 'Down',
        up: 'Up',
        right: 'Right',
        left: 'Left',
        outward: 'Outward',
      },
    },
    revealDelay: {
      label: 'Minimum wait',
      hint: 'The loader shows for this long, even if the picture comes sooner.',
      group: 'Reveal',
      unit: 's',
      steady: true,
    },
    core: commonGuides.core,
  },
  presets: [
    { name: 'Silver', values: {} },
    {
      name: 'Tide pool',
      values: { palette: 'ocean', strength: 80, pixelScale: 0.7, revealDirection: 'outward' },
    },
    {
      name: 'Embers',
      values: { palette: 'ember', strength: 90, pixelScale: 0.5, speed: 140, revealDirection: 'up' },
    },
    {
      name: 'Darkroom',
      values: {
        preset: 'pixels-mechanic',
        palette: 'mono',
        speed: 70,
        revealDirection: 'down',
        revealDuration: 4,
      },
    },
    {
      name: 'Arcade',
      values: {
        preset: 'pixels-mechanic',
        palette: 'custom',
        colors: ['#ff3d9a', '#7a5cff', '#22d3ee'],
        strength: 95,
        pixelScale: 1.8,
        speed: 180,
        revealDuration: 1.8,
      },
    },
    {
      name: 'Skeleton',
      values: {
        preset: 'sweep-gradient',
        palette: 'mono',
        strength: 20,
        speed: 160,
        revealDirection: 'right',
        revealDuration: 1.2,
      },
    },
    {
      name: 'Daydream',
      values: {
        preset: 'sweep-gradient',
        palette: 'custom',
        colors: ['#ff7ab8', '#9a7aff', '#4cc4ff', '#ffb070'],
        strength: 100,
        speed: 60,
      },
    },
  ],
  examples: ['Chunkier pixels', 'Warmer', 'Reveal it faster, from the top', '再柔和一点'],
  coreContract:
    '`vec4 core(vec2 at, vec2 cell, float cycle)` returns the colour (rgb, 0–1) and amount (a, 0–1) of ' +
    'the loader’s light at one cell; for the sweep it is read at cell corners and blended. `at` is the ' +
    'place, about -0.5 to 0.5 across the picture with y down, and `cell` its whole column and row. ' +
    '`cycle` runs 0–1 over 160 s and wraps, so use `sin(cycle * TAU * n)` with a whole n (80 is a 2 s ' +
    'beat), or scroll `noise` by whole multiples of `cycle * 64.`. It may use `float noise(vec2)` and ' +
    '`float hash(vec2)` (0–1), `vec3 palette(float t)` (wraps at 1), `vec3 uLoader` (weights of organic, ' +
    'mechanic and sweep), `vec2 uGrid` (columns and rows), `vec2 uSize` (px), `float uDark` and `TAU`.',
  host: ({ radius }) => ({
    width: 340,
    height: 340,
    radii: evenRadii(radius),
    text: 'Sample picture',
    fill: '',
  }),
  picture: () => 'Photo',
  content: (_values, host) => [
    { tag: 'img', attributes: { src: DUNES + LOOP_MARK, alt: host.text }, style: pictureStyle(host) },
  ],
};
