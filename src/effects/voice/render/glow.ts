import box from '../../../gl/chunks/box.glsl';
import type { Draw } from '../../../gl/renderer';
import { clamp } from '../../../params/math';
import layers from '../glow.frag';
import columns from '../glow.vert';
import light from '../light.glsl';
import { lobeUniforms, proportions, type VoiceFrame } from './lobes';
import type { Bands } from './speech';

/** Light, then dark. A software renderer would run both sides of a branch for every pixel. */
const shaders = ['', '#define DARK\n'].map((theme) => ({
  vertex: light + columns,
  fragment: theme + box + light + layers,
}));
/** In canvas pixels. */
const COLUMN_WIDTH = 8;

/** How far the bloom spills outside the host, in px. */
export const haloOf = (frame: VoiceFrame) => 12 * frame.eased('glowSize');

/** The most px that the glow can stand above the bottom edge. */
export function glowTop(frame: VoiceFrame): number {
  const rise = 0.2 + frame.eased('reach') + (frame.eased('idle') * 0.4 + frame.eased('bend') / 110) / 2;
  const top = proportions(frame).unit * rise * Math.max(1, frame.eased('glowSize') * 0.7) + 12;
  return Math.min(top, frame.height + haloOf(frame));
}

export function drawGlow(frame: VoiceFrame, draw: Draw, levels: Bands, gain: number): void {
  const shared = lobeUniforms(frame, levels);
  const count = clamp(Math.ceil((frame.width * frame.scale) / COLUMN_WIDTH), 48, 200);
  const uniforms = {
    ...shared,
    uColumns: count,
    uHalo: haloOf(frame),
    uTop: glowTop(frame),
    uRidge: 0.95 * frame.eased('bandWidth') * (shared.uUnit / 100) ** 0.4,
    uIsCustom: +!!frame.values.core,
  };
  [1 - frame.dark, frame.dark].forEach((share, theme) => {
    if (share)
      draw(shaders[theme]!, { vertices: 2 * count + 2, uniforms: { ...uniforms, uGain: gain * share } });
  });
}
