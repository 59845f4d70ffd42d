import { cardMarkup, evenRadii } from '../card';
import { glowGuides } from '../glow-guide';
import { commonGuides, type Guide } from '../guide';
import type { spec } from './spec';

export const guide: Guide<typeof spec> = {
  label: 'Border Beam',
  tagline: 'Light that travels an edge',
  summary:
    'Coloured light on the border of any element, in three layers: a crisp one-pixel edge, a faint ' +
    'inner wash and a soft bloom. It looks best restrained, with most of the card untouched. ' +
    'A longer duration is slower.',
  params: {
    size: {
      label: 'Type',
      hint: 'How the light moves: round the border, along the bottom, or breathing in place.',
      group: 'Beam',
      options: {
        md: 'Card',
        sm: 'Button',
        line: 'Line',
        'pulse-inner': 'Inner pulse',
        'pulse-outside': 'Outer pulse',
      },
      steady: true,
    },
    strength: { label: 'Strength', hint: 'How present the whole effect is.', group: 'Beam', unit: '%' },
    length: { label: 'Length', hint: 'The share of the border that is lit.', group: 'Beam', unit: '%' },
    spikes: { label: 'Spikes', hint: 'Thin rays that rise out of the plume.', group: 'Beam' },
    glowSx: {
      label: 'Pulse width',
      hint: 'How far each pool runs along the edge.',
      group: 'Beam',
      unit: '×',
    },
    glowSy: {
      label: 'Pulse depth',
      hint: 'How far each pool reaches from the edge.',
      group: 'Beam',
      unit: '×',
    },
    glowBoost: { label: 'Pulse boost', hint: 'How bright each breath peaks.', group: 'Beam', unit: '×' },
    radius: {
      label: 'Corner radius',
      hint: 'Rounds the sample. An embed follows the element that it wraps.',
      group: 'Beam',
      unit: 'px',
      steady: true,
    },
    duration: {
      label: 'Duration',
      hint: 'Seconds for one pass. Longer is slower.',
      group: 'Motion',
      unit: 's',
    },
    reverse: { label: 'Reverse', hint: 'Sends the light the other way.', group: 'Motion' },
    active: { label: 'Active', hint: 'Fades the light in or out.', group: 'Motion', steady: true },
    paused: commonGuides.paused,
    ...glowGuides,
    core: commonGuides.core,
  },
  presets: [
    { name: 'Prism', values: {} },
    { name: 'Whisper', values: { colorVariant: 'mono', strength: 60, duration: 4.2, length: 30 } },
    { name: 'Deep current', values: { colorVariant: 'ocean', duration: 3.4, length: 70, glowSize: 1.6 } },
    { name: 'Ember line', values: { size: 'line', colorVariant: 'sunset', spikes: 1.2, duration: 2.8 } },
    { name: 'Thinking', values: { size: 'pulse-inner', colorVariant: 'candy', duration: 2.6 } },
    { name: 'Aurora', values: { size: 'pulse-outside', strength: 90, duration: 3.2, glowBoost: 1.2 } },
    { name: 'Gilded', values: { size: 'sm', colorVariant: 'gold', staticColors: true, duration: 2.6 } },
  ],
  examples: ['Calmer', 'Ocean colours, a bit slower', 'Make it a line with sharp spikes', '再柔和一点'],
  coreContract:
    '`vec4 core(float along, float envelope, float cycle)` returns the colour (rgb, 0–1) and amount ' +
    '(a, 0–1) of the light at one point on the border. It is sampled about every 4 px. `along` runs ' +
    '0–1 clockwise round the border. `envelope` (0–1) is where the chosen type puts its light now. ' +
    '`cycle` runs 0–1 over eight durations and wraps, so multiply it by whole numbers. It may use ' +
    '`vec3 palette(float t)` (wraps at 1), `TAU`, `vec2 uSize` (px) and `float uDark` (1 on dark).',
  host({ size, radius }) {
    const box =
      size === 'sm'
        ? { width: 148, height: 44, text: 'Generate' }
        : { width: 440, height: 132, text: 'Ask anything, or describe a change…' };
    return { ...box, radii: evenRadii(radius), fill: '' };
  },
  content: ({ size }, host, theme) => [cardMarkup(host, theme, size === 'sm' ? 'button' : 'div')],
};
