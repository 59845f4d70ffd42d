import { GLOW_PALETTES, type glowParams } from './glow';
import type { Guide } from './guide';

export const glowGuides = {
  colorVariant: {
    label: 'Palette',
    hint: 'The colours of the light. Custom takes your own.',
    group: 'Colour',
    options: {
      colorful: 'Colourful',
      mono: 'Mono',
      ocean: 'Ocean',
      sunset: 'Sunset',
      forest: 'Forest',
      candy: 'Candy',
      ice: 'Ice',
      gold: 'Gold',
      custom: 'Custom',
    },
    swatches: GLOW_PALETTES,
  },
  colors: { label: 'Colours', hint: 'One to six colours of your own.', group: 'Colour' },
  brightness: { label: 'Brightness', hint: 'How luminous the colours are.', group: 'Colour', unit: '×' },
  saturation: { label: 'Saturation', hint: 'From greyed to vivid.', group: 'Colour', unit: '×' },
  staticColors: { label: 'Static colours', hint: 'Keeps hues exact, with no drift.', group: 'Colour' },
  hueRange: { label: 'Hue drift', hint: 'How far hues wander over time.', group: 'Colour', unit: '°' },
  hueShift: { label: 'Hue shift', hint: 'Turns every hue round the wheel.', group: 'Colour', unit: '°' },
  glowSize: { label: 'Glow size', hint: 'How far the soft light spreads.', group: 'Layers', unit: '×' },
  strokeOpacity: { label: 'Edge', hint: 'The crisp one-pixel line on the border.', group: 'Layers' },
  innerOpacity: { label: 'Inner wash', hint: 'The faint colour that fades into the card.', group: 'Layers' },
  bloomOpacity: { label: 'Bloom', hint: 'The soft halo around the brightest light.', group: 'Layers' },
} satisfies Guide<ReturnType<typeof glowParams>>['params'];
