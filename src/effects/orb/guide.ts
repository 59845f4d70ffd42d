import { evenRadii } from '../card';
import { commonGuides, type Guide } from '../guide';
import type { spec } from './spec';

const STATES = {
  working: 'Working',
  searching: 'Searching',
  solving: 'Solving',
  listening: 'Listening',
  connecting: 'Connecting',
  weaving: 'Weaving',
  composing: 'Composing',
  breathing: 'Breathing',
  shaping: 'Shaping',
};

export const guide: Guide<typeof spec> = {
  label: 'Orbs',
  tagline: 'Dots that show what an agent is doing',
  summary:
    'A status indicator of crisp dots with no glow, in nine states that morph into each other. Depth ' +
    'sets the size and brightness of each dot, and small sizes use fewer, larger dots. It looks best in ' +
    'one ink, or with an accent on the parts that move. Circles, triangles and squares are the shaping state.',
  params: {
    state: {
      label: 'State',
      hint: 'What the orb shows is going on.',
      group: 'Orb',
      options: STATES,
      steady: true,
    },
    size: { label: 'Size', hint: 'The side of its box.', group: 'Orb', unit: 'px', steady: true },
    dots: { label: 'Density', hint: 'How many dots there are.', group: 'Orb', unit: '×' },
    dotSize: { label: 'Dot size', hint: 'From fine grain to bold beads.', group: 'Orb', unit: '×' },
    ghostOpacity: { label: 'Orbit opacity', hint: 'How clearly the orbits are traced.', group: 'Form' },
    particles: { label: 'Particles', hint: 'How many run on each orbit.', group: 'Form' },
    scanSpeed: { label: 'Scan speed', hint: 'How fast the meridian sweeps.', group: 'Form' },
    scanDim: { label: 'Globe opacity', hint: 'How visible the unlit dots are.', group: 'Form' },
    linkThreshold: { label: 'Link reach', hint: 'How far apart two nodes may be and link.', group: 'Form' },
    signals: { label: 'Signals', hint: 'How many pulses travel between nodes.', group: 'Form' },
    lineWidth: { label: 'Line width', hint: 'The weight of the links.', group: 'Form', unit: 'px' },
    shape: {
      label: 'Shape',
      hint: 'The outline to hold, or all three in turn.',
      group: 'Form',
      options: { cycle: 'Cycle', circle: 'Circle', triangle: 'Triangle', square: 'Square' },
    },
    spread: { label: 'Spread', hint: 'How far out the dots sit.', group: 'Form' },
    turns: { label: 'Turns', hint: 'How tightly the strands wind.', group: 'Form' },
    wobble: { label: 'Wobble', hint: 'How deep the waves in the band are.', group: 'Form' },
    bandWidth: { label: 'Band width', hint: 'From a thread to a broad band.', group: 'Form' },
    spin: { label: 'Spin', hint: 'How fast the band turns.', group: 'Form' },
    ink: { label: 'Ink', hint: 'The colour of the dots. Auto suits the theme.', group: 'Colour' },
    accent: { label: 'Accent', hint: 'A second colour for the parts that are active.', group: 'Colour' },
    speed: { label: 'Speed', hint: 'The pace of all its motion.', group: 'Motion', unit: '%' },
    paused: commonGuides.paused,
    gravity: { label: 'Gravity', hint: 'Dots lean towards the pointer.', group: 'Pointer', steady: true },
    gravityReach: {
      label: 'Gravity reach',
      hint: 'How near the pointer must come.',
      group: 'Pointer',
      unit: 'px',
    },
    gravityPull: { label: 'Gravity pull', hint: 'How far a dot may lean.', group: 'Pointer', unit: 'px' },
    core: commonGuides.core,
  },
  presets: [
    { name: 'Orbit', values: {} },
    { name: 'Radar', values: { state: 'searching', accent: '#12c986', scanDim: 0.35, dots: 1.4 } },
    { name: 'Puzzle', values: { state: 'solving', accent: '#ff7a2e', dotSize: 1.15 } },
    { name: 'Sonar', values: { state: 'listening', ink: '#3d8bff', accent: '#22d3ee', dots: 1.3 } },
    { name: 'Synapse', values: { state: 'connecting', accent: '#ff4d8d', signals: 9, linkThreshold: 1 } },
    { name: 'Gold thread', values: { state: 'weaving', ink: '#d9952b', turns: 5, speed: 70, dots: 1.25 } },
    {
      name: 'Silk',
      values: { state: 'composing', ink: '#8b6cff', accent: '#ff6fb5', dots: 1.6, dotSize: 0.8, wobble: 1.3 },
    },
    { name: 'At rest', values: { state: 'breathing', speed: 60, wobble: 0.7, bandWidth: 4.6 } },
    { name: 'Sketch', values: { state: 'shaping', dotSize: 1.2, gravity: true } },
  ],
  examples: [
    'Show that it is searching',
    'Fewer, bigger dots',
    'Make it a square',
    '颜色改成 #7CD4FF，慢一点',
  ],
  coreContract:
    '`vec4 core(vec4 point, mat3 view, float index, inout vec4 color)` runs once for each dot of the ' +
    'current state, and returns its position (xyz) and radius (w) as seen. `point.xyz` arrives on or in ' +
    'the unit sphere, y up; `point.w` is 1 for a normal dot; `color` is rgb and opacity, not premultiplied; ' +
    '`index` runs 0–1 over the dots. Reshape `point.xyz`, then multiply by `view`, the slow turn of the ' +
    'state. In the result x and y are on screen (1 is the rim, 1.25 the edge of the box) and z points at ' +
    'the viewer. It may use `float uCycle` (0–1 over two minutes; it wraps, so multiply it by whole ' +
    'numbers), `float beat(float n)` (an angle that makes n turns a cycle), `mat3 turnX(float angle)`, ' +
    '`turnY`, `turnZ`, `vec3 uInk`, `vec3 uAccent`, `TAU` and `float uDark` (1 on dark).',
  host: ({ state, size }) => ({
    width: Math.max(280, size + 200),
    height: size + 24,
    radii: evenRadii(20),
    text: `${STATES[state]}…`,
    fill: '',
  }),
  content: () => [],
};
