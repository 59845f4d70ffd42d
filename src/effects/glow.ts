import { choice, colors, range, toggle, type Condition } from '../params/spec';

export const GLOW_PALETTES = {
  colorful: ['#2ee6a6', '#28b4ff', '#7a5cff', '#ff3d9a', '#ff7a3d', '#ffc53d'],
  mono: ['#ffffff', '#9a9a9a', '#d8d8d8'],
  ocean: ['#19d8e6', '#2488ff', '#6b5cff', '#2cb8ff'],
  sunset: ['#ffb52e', '#ff6a2e', '#ff3d71', '#c23dff'],
  forest: ['#b4e83d', '#2ed16b', '#14b8a0'],
  candy: ['#ff5cb8', '#b87aff', '#5cd6ff', '#ff8fa3'],
  ice: ['#c8f4ff', '#6cc8ff', '#9db2ff'],
  gold: ['#ffe08a', '#ffb224', '#e8841a'],
};

const drifting = { staticColors: [false] };

/** The colour and layer parameters that Beam and Voice share. The layers apply under `layered`. */
export const glowParams = (layered?: Condition) => ({
  colorVariant: choice(['colorful', 'mono', 'ocean', 'sunset', 'forest', 'candy', 'ice', 'gold', 'custom']),
  colors: colors(['#7c3aed', '#22d3ee'], { colorVariant: ['custom'] }),
  brightness: range(0.5, 2.2, 0.05, 1.3),
  saturation: range(0.4, 2.2, 0.05, 1.2),
  staticColors: toggle(false),
  hueRange: range(0, 120, 1, 16, drifting),
  hueShift: range(-180, 180, 5, 0, drifting),
  glowSize: range(0.25, 3, 0.05, 1, layered),
  strokeOpacity: range(0, 2, 0.05, 1, layered),
  innerOpacity: range(0, 2, 0.05, 1, layered),
  bloomOpacity: range(0, 2, 0.05, 1, layered),
});
