import type { Frame } from '../../../gl/frame';
import type { Draw, Shader } from '../../../gl/renderer';
import type { Finish, Metal } from './finish';
import * as shaders from './shaders';

export const GLOW_REACH = 10;
const SEGMENT_LENGTH = 9;

export function drawRing(frame: Frame<Metal>, draw: Draw, finish: Finish, opacity: number): void {
  const { width, height, radii } = frame;
  const half = Math.min(width, height) / 2;
  const thickness = frame.eased('ring');
  const segments = Math.max(24, Math.ceil((2 * (width + height)) / SEGMENT_LENGTH));
  const uGlow = (1 - frame.eased('disableGlow')) * opacity * (0.17 + thickness * 0.025);

  /** A strip of triangles that follows the host with corners at least this round, so that it never overlaps itself. */
  const strip = (shader: Shader, roundest: number, inside: number, outside: number) => {
    const uGuideRadii = radii.map((radius) => Math.max(radius, roundest));
    const uniforms = {
      ...finish,
      uGuideRadii,
      uBand: [segments, inside, outside],
      uGlow,
      uRing: [thickness, opacity],
    };
    draw(shader, { vertices: segments * 2 + 2, uniforms });
  };

  const reach = Math.min(GLOW_REACH, half);
  if (uGlow) strip(shaders.glow, reach, reach, reach - 1);

  const roundest = Math.min(thickness + 6, half);
  const sharpest = Math.min(...radii);
  // The strip must still cover a sharper corner, and the arc that each of its chords cuts off.
  const outside = 0.6 + Math.max(0, roundest - sharpest) * 0.5 + 12 / Math.max(roundest, sharpest);
  strip(shaders.ring, roundest, Math.min(thickness + 0.6, half), outside);
}
