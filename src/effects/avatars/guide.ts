import { evenRadii } from '../card';
import { commonGuides, type Guide } from '../guide';
import { TYPES, type spec } from './spec';

const typeNames = Object.fromEntries(TYPES.map((type) => [type, type[0]!.toUpperCase() + type.slice(1)]));
const percent = (label: string, hint: string, group: string) => ({ label, hint, group, unit: '%' as const });

export const guide: Guide<typeof spec> = {
  label: 'Bot avatars',
  tagline: 'A cushion with a living face',
  summary:
    'An outline inflated into a soft toy that blinks, glances about, watches the pointer and hops. ' +
    'Its state shows whether an agent is idle, working or asleep. A seed turns any name into a bot ' +
    'of its own, and a path gives it any outline. A higher speed is livelier; a longer gap between ' +
    'jumps is calmer.',
  params: {
    type: {
      label: 'Shape',
      hint: 'The outline. Each has a colour of its own.',
      group: 'Bot',
      options: { auto: 'From seed', ...(typeNames as Record<(typeof TYPES)[number], string>) },
    },
    state: {
      label: 'State',
      hint: 'What the bot is doing.',
      group: 'Bot',
      options: { default: 'Idle', working: 'Working', sleeping: 'Sleeping' },
      steady: true,
    },
    face: {
      label: 'Face',
      hint: 'Eyes alone, or with a mouth.',
      group: 'Bot',
      options: { eyes: 'Eyes', mouth: 'Mouth' },
    },
    size: { label: 'Size', hint: 'The width and height of the bot.', group: 'Bot', unit: 'px', steady: true },
    seed: {
      label: 'Seed',
      hint: 'Any name. It always gives the same shape, colour and eyes.',
      group: 'Bot',
      steady: true,
    },
    path: {
      label: 'Custom path',
      hint: 'SVG path data in a 100 × 100 box, in place of the shape.',
      group: 'Bot',
      steady: true,
    },
    color: { label: 'Colour', hint: 'The body. Empty takes it from the seed or the shape.', group: 'Colour' },
    ink: {
      label: 'Ink',
      hint: 'The eyes and mouth. Empty picks one that reads on the body.',
      group: 'Colour',
    },
    brightness: percent('Brightness', 'Lightens or darkens the body.', 'Colour'),
    saturation: percent('Saturation', 'From greyed to vivid.', 'Colour'),
    blush: percent('Blush', 'The pink of the cheeks.', 'Colour'),
    shading: {
      label: 'Shading',
      hint: 'Glossy, hard-edged like a cartoon, matte, or one plain colour.',
      group: 'Material',
      options: { plastic: 'Plastic', crisp: 'Crisp', smooth: 'Smooth', flat: 'Flat' },
    },
    shadow: percent('Shadow', 'How deep the unlit side is.', 'Material'),
    highlight: percent('Highlight', 'How much the lit side shines.', 'Material'),
    rim: percent('Rim light', 'The glow along the silhouette.', 'Material'),
    light: {
      label: 'Light angle',
      hint: 'Where the light comes from, clockwise from above.',
      group: 'Material',
      unit: '°',
    },
    depth: percent('Depth', 'From a thin biscuit to a plump cushion.', 'Material'),
    speed: percent('Speed', 'The pace of everything that it does.', 'Motion'),
    turn: percent('Turn', 'How far the body follows the eyes.', 'Motion'),
    interactive: {
      label: 'Follow pointer',
      hint: 'Watches the pointer, and hops when pressed.',
      group: 'Motion',
      steady: true,
    },
    whirl: { label: 'Whirl', hint: 'Streaks that circle the bot while it jumps or works.', group: 'Motion' },
    paused: commonGuides.paused,
    jumpEvery: {
      label: 'Jump every',
      hint: 'Seconds between jumps. At 0 it jumps only when pressed.',
      group: 'Jump',
      unit: 's',
    },
    jumpHeight: percent('Jump height', 'As a share of its size.', 'Jump'),
    jumpTime: { label: 'Air time', hint: 'Time off the ground, in hundredths of a second.', group: 'Jump' },
    jumpStretch: percent('Stretch', 'How much it lengthens in flight.', 'Jump'),
    jumpSquash: percent('Squash', 'How much it flattens before and after.', 'Jump'),
    jumpSpin: {
      label: 'Spin',
      hint: 'Full turns in the air.',
      group: 'Jump',
      options: { 0: 'None', 1: 'Single', 2: 'Double' },
    },
    jumpLean: { label: 'Lean', hint: 'How far it tips in the air.', group: 'Jump', unit: '°' },
    core: commonGuides.core,
  },
  presets: [
    { name: 'Mascot', values: {} },
    {
      name: 'Gummy',
      values: { type: 'drop', face: 'mouth', depth: 130, highlight: 140, rim: 150, jumpSquash: 160 },
    },
    { name: 'Catnap', values: { type: 'cat', state: 'sleeping', shading: 'smooth', face: 'mouth' } },
    { name: 'On the job', values: { type: 'droid', state: 'working', whirl: true, blush: 0, jumpEvery: 0 } },
    {
      name: 'Cartoon',
      values: { type: 'star', shading: 'crisp', face: 'mouth', jumpEvery: 4, jumpSpin: '2', jumpHeight: 34 },
    },
    { name: 'Sticker', values: { type: 'flower', shading: 'flat', face: 'mouth', depth: 40, jumpSpin: '0' } },
    {
      name: 'Obsidian',
      values: { type: 'square', color: '#26262e', ink: '#7df3ff', blush: 0, rim: 160 },
    },
    {
      name: 'Boo',
      values: { type: 'ghost', shading: 'smooth', blush: 150, jumpTime: 130, jumpSquash: 40, jumpEvery: 5 },
    },
  ],
  examples: ['A sleepy cat', 'Jump higher, with a double spin', 'Matte and mint green', '跳得更高'],
  coreContract:
    '`vec4 core(vec3 at, vec2 face, float cycle)` returns the paint (rgb, 0–1) at one point on the body, ' +
    'before lighting, and how much of the stock face shows over it (a; return 0 to draw your own). ' +
    '`at` runs -1 to 1 across the body and turns with it, with y down and z to its front. `face` is the ' +
    'same point from between the eyes, which are at x = ±0.26, and moves as it glances. `cycle` runs 0–1 ' +
    'over 12 s and wraps. It may use the colours `vec3 uSkin`, `uDeep`, `uPale` and `uInk`, `float blush` ' +
    '(0–200), `uGaze.z` (1 while the eyes are shut), `uMood.xyz` (working, asleep, glad), `fwidth` and ' +
    '`TAU`. For another outline, such as a cube or a heart, set `path` instead.',
  host: () => ({ width: 340, height: 60, radii: evenRadii(16), text: 'Juniper', fill: '' }),
  content: () => [],
};
