import type { Frame } from '../../../gl/frame';
import type { Draw } from '../../../gl/renderer';
import type { Finish, Metal } from './finish';
import * as shaders from './shaders';

export const GLOW_REACH = 12;
const SEGMENT_LENGTH = 7;

/** A strip of triangles round the host that covers this many px on either side of its outline. */
function band({ width, height, radii }: Frame<Metal>, inside: number, outside: number) {
  // Corners are traced rounder than the band is deep, so that it never overlaps itself.
  const roundest = Math.min(inside + 4, width / 2, height / 2);
  const uGuideRadii = radii.map((radius) => Math.max(radius, roundest));
  const cornerGap = Math.max(0, roundest - Math.min(...radii)) * 0.42;
  const segments = Math.max(24, Math.ceil((2 * (width + height)) / SEGMENT_LENGTH));
  // A chord cuts inside its arc, most on a tight corner.
  const chordGap = 10 / Math.min(...uGuideRadii);
  return { uGuideRadii, uBand: [segments, inside, outside + cornerGap + chordGap] as const };
}

export function drawRing(frame: Frame<Metal>, draw: Draw, finish: Finish, opacity: number): void {
  const half = Math.min(frame.width, frame.height) / 2;
  const thickness = frame.eased('ring');
  const glow = (1 - frame.eased('disableGlow')) * opacity * (0.17 + thickness * 0.025);
  const inside = Math.min(GLOW_REACH * 0.7, half);
  if (glow) {
    const strip = band(frame, inside, GLOW_REACH - 1);
    const uniforms = { ...finish, ...strip, uGlow: [inside, GLOW_REACH, glow] };
    draw(shaders.glow, { vertices: strip.uBand[0] * 2 + 2, uniforms });
  }
  const strip = band(frame, Math.min(thickness + 1, half), 0.6);
  const uniforms = { ...finish, ...strip, uRing: [thickness, opacity] };
  draw(shaders.ring, { vertices: strip.uBand[0] * 2 + 2, uniforms });
}
