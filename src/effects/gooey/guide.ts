import type { Guide } from '../guide';
import { sampleContent, sampleHost } from './content';
import { paramGuides } from './param-guides';
import type { spec } from './spec';

export const guide: Guide<typeof spec> = {
  label: 'Gooey',
  tagline: 'Elements that merge like liquid',
  summary:
    'Real elements merge like liquid while their content stays sharp. Morph opens a menu, move chases a ' +
    'slider’s thumb, bend bows a dragged card, and melt fuses two coloured cards. More blur is more ' +
    'liquid. It looks best when shapes part cleanly at rest and join only in passing, so give a high ' +
    'blur more spread. A longer duration is slower.',
  params: paramGuides,
  presets: [
    { name: 'Graphite', values: {} },
    {
      name: 'Jelly',
      values: {
        fill: '#f0266f',
        gloss: 0.9,
        blur: 8,
        morphDuration: 760,
        morphStagger: 70,
        morphAnticipation: 14,
        morphSpread: 1.15,
      },
    },
    {
      name: 'Honey',
      values: {
        fill: '#ffb224',
        gloss: 0.7,
        blur: 10.5,
        morphEasing: 'Smooth',
        morphDuration: 1100,
        morphStagger: 130,
        morphSpread: 1.15,
      },
    },
    {
      name: 'Ink blot',
      values: {
        fill: '#3d4bff',
        gloss: 0,
        rim: 0,
        shadow: 0,
        waviness: 4,
        blur: 9,
        morphEasing: 'Snappy',
        morphDuration: 700,
      },
    },
    {
      name: 'Droplet',
      values: { effect: 'move', fill: '#1fb6ff', gloss: 0.75, blur: 8, moveTrail: 0.85, moveWobble: 0.7 },
    },
    {
      name: 'Rubber',
      values: { effect: 'bend', fill: '#c6f135', bendVertical: 0.9, bendHorizontal: 0.7, bendContent: 0.6 },
    },
    { name: 'Marble', values: { effect: 'melt', meltMarbling: 1, meltFade: 6, meltReach: 1.2 } },
    {
      name: 'Candle wax',
      values: { effect: 'melt', gloss: 0.7, meltBlur: 15, meltFade: 36, meltMarbling: 0.15, meltGravity: 3 },
    },
  ],
  examples: ['More liquid', 'Open the menu faster', 'Glossy and pink', '更有弹性一点'],
  coreContract:
    '`vec4 core(vec3 fill, float depth, vec2 normal, vec2 p)` returns the colour (rgb, 0–1, not ' +
    'premultiplied) and opacity (a) of the liquid at one pixel. `fill` is its colour there, `depth` the ' +
    'px inside the merged outline (trust it to about 15), `normal` points out of the nearest edge, and ' +
    '`p` is px from the host’s centre, with y down. The outline, its antialiasing and the shadow are ' +
    'added around it. There is no time, since resting liquid is not redrawn. It may use `float gloss` ' +
    '(0–1), `float rim` (0–2), `float coverage(float d)` (1 where d is negative, antialiased), `TAU`, ' +
    '`vec2 uSize` (px) and `float uDark` (1 on dark).',
  host: sampleHost,
  hugsContent: true,
  content: sampleContent,
};
