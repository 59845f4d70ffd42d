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

/** The colour and layer parameters that Beam and Voice share. */
export function glowParams(when?: Condition) {
  const drifting = { ...when, staticColors: [false] };
  return {
    colorVariant: choice(
      ['colorful', 'mono', 'ocean', 'sunset', 'forest', 'candy', 'ice', 'gold', 'custom'],
      when,
    ),
    colors: colors(['#7c3aed', '#22d3ee'], { ...when, colorVariant: ['custom'] }),
    brightness: range(0.5, 2.2, 0.05, 1.3, when),
    saturation: range(0.4, 2.2, 0.05, 1.2, when),
    staticColors: toggle(false, when),
    hueRange: range(0, 120, 1, 16, drifting),
    hueShift: range(-180, 180, 5, 0, drifting),
    glowSize: range(0.25, 3, 0.05, 1, when),
    strokeOpacity: range(0, 2, 0.05, 1, when),
    innerOpacity: range(0, 2, 0.05, 1, when),
    bloomOpacity: range(0, 2, 0.05, 1, when),
  };
}
