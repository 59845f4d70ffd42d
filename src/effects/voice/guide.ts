import { cardMarkup, evenRadii } from '../card';
import type { Guide } from '../guide';
import { paramGuides } from './param-guides';
import type { spec } from './spec';

/** `rounding` scales the corner radius, so that one default suits all three. */
const HOSTS = {
  default: { width: 440, height: 148, rounding: 1 },
  pill: { width: 248, height: 56, rounding: 1.25 },
  mobile: { width: 248, height: 440, rounding: 1.75 },
};

export const guide: Guide<typeof spec> = {
  label: 'Voice',
  tagline: 'Light that answers speech',
  summary:
    'Seven coloured lobes on the bottom edge of an element rise with a voice: bass lifts the centre and ' +
    'treble the sides, under a thin ridge with red and blue fringes. It breathes in silence, and gathers ' +
    'into one travelling beam while processing. The dots and lines looks draw a domed sheet instead. ' +
    'Raise `threshold` if it flickers in silence; a longer `attack` and `release` are calmer.',
  params: paramGuides,
  presets: [
    { name: 'Assistant', values: {} },
    {
      name: 'Hush',
      values: { colorVariant: 'mono', strength: 60, reach: 0.7, release: 1.3, bandAberration: 0.2, bend: 12 },
    },
    {
      name: 'Bonfire',
      values: {
        colorVariant: 'sunset',
        reach: 1.6,
        distortion: 0.9,
        bandStrength: 0,
        attack: 0.12,
        release: 0.5,
      },
    },
    { name: 'Dictation', values: { type: 'pill', colorVariant: 'ocean', attack: 0.15, release: 0.5 } },
    {
      name: 'Live call',
      values: { type: 'mobile', colorVariant: 'candy', strength: 90, idle: 0.5, bend: 36 },
    },
    { name: 'Thinking', values: { processing: true, colorVariant: 'ice' } },
    { name: 'Dunes', values: { look: 'dots', colorVariant: 'gold', gravity: 0.6, texture: 0.6 } },
    { name: 'Pulsar', values: { look: 'lines', tint: 0, surfaceCurve: 0, texture: 0.9, reach: 1.2 } },
    {
      name: 'Night drive',
      values: { look: 'lines', linePattern: 'grid', colorVariant: 'candy', lineGap: 1.4 },
    },
  ],
  examples: [
    'Taller and more reactive',
    'It flickers when nobody is talking',
    'Dots, in ocean colours',
    '再柔和一点',
  ],
  coreContract:
    '`vec4 core(vec2 at)` returns the colour (rgb, 0–1) and amount (a, 0 to about 1.5) of the light at a ' +
    'point. `at.x` runs -1 to 1 across the host; `at.y` is 0 on its bottom edge and 1 where a loud voice ' +
    'reaches. The glow look calls it for each pixel, and draws its ridge and white core on top (set ' +
    '`bandStrength` and `coreLight` to 0 to hide them). The dots and lines looks take their colour and ' +
    'height from it near y = 0. It may use `vec4 uLobes[7]` (left to right: centre x, half width, height ' +
    'and amount, all driven by the voice), `vec3 uColors[7]`, `float uLevel` (loudness, 0–1), `float ' +
    'uCycle` (0–1 over a minute; it wraps, so multiply it by whole numbers), `TAU`, `vec2 uSize` (px) and ' +
    '`float uDark` (1 on dark).',
  host({ type, radius, processing }) {
    const { rounding, ...box } = HOSTS[type];
    const text = processing ? 'Thinking…' : 'Listening…';
    return { ...box, radii: evenRadii(Math.round(radius * rounding)), text, fill: '' };
  },
  content: (_values, host, theme) => [cardMarkup(host, theme)],
};
