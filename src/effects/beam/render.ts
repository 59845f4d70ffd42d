import box from '../../gl/chunks/box.glsl';
import paletteChunk from '../../gl/chunks/palette.glsl';
import ringChunk from '../../gl/chunks/ring.glsl';
import type { Frame } from '../../gl/frame';
import { glowPalette } from '../../gl/palette';
import type { EffectRenderer, Renderer } from '../../gl/renderer';
import type { ValuesOf } from '../../params/spec';
import { GLOW_PALETTES } from '../glow';
import { stockCore } from './core';
import layers from './layers.frag';
import ring from './ring.vert';
import { spec } from './spec';

type Beam = ValuesOf<typeof spec>;

const shader = { vertex: ringChunk + paletteChunk + ring, fragment: box + layers };
const SEGMENT_LENGTH = 4;
/** Weights of travelling, line, inner and outer pulse; then the reach of the wash and the halo in px. */
const TYPES = {
  md: [1, 0, 0, 0, 30, 10],
  sm: [1, 0, 0, 0, 15, 7],
  line: [0, 1, 0, 0, 52, 10],
  'pulse-inner': [0, 0, 1, 0, 46, 6],
  'pulse-outside': [0, 0, 0, 1, 30, 8],
};
const CLOUD_REACH = 60;

function dimensions(frame: Frame<Beam>) {
  const type = frame.easeAll('type', TYPES[frame.values.size], 0.16);
  const [, , inner, outer, wash, halo] = type as [number, number, number, number, number, number];
  const glowSize = frame.eased('glowSize');
  const spread = glowSize * (1 + (frame.eased('glowSy') - 1) * (inner + outer));
  const half = Math.min(frame.width, frame.height) / 2;
  const [haloReach, cloudReach] = [halo * glowSize, CLOUD_REACH * spread];
  return {
    weights: type.slice(0, 4),
    washReach: Math.min(wash * spread, half),
    haloReach: Math.min(haloReach, half),
    cloudReach,
    outset: Math.max(haloReach, outer && cloudReach),
  };
}

const presence = (frame: Frame<Beam>) => frame.ease('presence', +frame.values.active, 0.2);

const renderer: Renderer<Beam> = {
  prepare: (frame) => dimensions(frame).outset,
  resting: (frame) => !presence(frame) || !frame.values.strength,
  draw(frame, draw) {
    const { values, width, height } = frame;
    const { weights, washReach, haloReach, cloudReach, outset } = dimensions(frame);
    // The ring follows an outline whose corners are at least as round as it is deep, so it never overlaps itself.
    const depth = Math.max(washReach, haloReach);
    const guideRadii = frame.radii.map((radius) => Math.min(Math.max(radius, depth), width / 2, height / 2));
    const cornerGap = Math.max(...guideRadii.map((radius, at) => radius - frame.radii[at]!)) * 0.42;
    const segments = Math.max(48, Math.ceil((2 * (width + height)) / SEGMENT_LENGTH));

    const direction = values.reverse ? -1 : 1;
    const rate = 1 / frame.eased('duration');
    const head = frame.phase('head', rate * direction);
    // Turning round, the tail shrinks to nothing before it grows on the other side.
    const tail = frame.ease('tail', (values.length / 100) * direction, 0.16);
    // A travelling beam lights only part of the ring, and the rest is not drawn.
    const isPartial = weights[0] === 1 && !values.core;
    const first = isPartial ? Math.floor(Math.min(head, head - tail) * segments) : 0;
    const count = isPartial ? Math.ceil(Math.abs(tail) * segments) + 1 : segments;
    const gain = (frame.eased('strength') / 80) * presence(frame);

    draw(shader, {
      vertices: 2 * count + 2,
      uniforms: {
        uType: weights,
        uRing: [first, segments, depth, outset + cornerGap + 1],
        uGuideRadii: guideRadii,
        uBeam: [head, Math.sign(tail)],
        uLength: Math.abs(tail) || 1e-4,
        uCycle: frame.phase('cycle', rate / 8),
        uReach: washReach,
        uBloom: [haloReach, cloudReach],
        uLayers: (['strokeOpacity', 'innerOpacity', 'bloomOpacity'] as const).map(
          (key) => frame.eased(key) * gain,
        ),
        uPalette: glowPalette(
          frame,
          values.colorVariant === 'custom' ? values.colors : GLOW_PALETTES[values.colorVariant],
        ),
      },
    });
  },
};

export default {
  spec,
  stockCore,
  wraps: true,
  stillTime: 0.7,
  create: () => renderer,
} satisfies EffectRenderer<typeof spec>;
