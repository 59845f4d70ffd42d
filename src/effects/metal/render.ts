import type { Frame } from '../../gl/frame';
import { trackPointer } from '../../gl/pointer';
import type { Draw, EffectRenderer, Renderer, RendererHost, Sampler } from '../../gl/renderer';
import { asFloats, asPicture, createTexture } from '../../gl/texture';
import { clamp } from '../../params/math';
import { stockCore } from './core';
import { finishUniforms, isRing, type Finish, type Metal } from './render/finish';
import type { Plate } from './render/plate';
import { drawRing, GLOW_REACH } from './render/ring';
import * as shaders from './render/shaders';
import { css, Surroundings } from './render/surroundings';
import { spec } from './spec';

const filled = (frame: Frame<Metal>) => frame.ease('filled', +!isRing(frame.values));
const reflection = (frame: Frame<Metal>) => 1 - frame.eased('disableReflection');

function drawPlate(
  frame: Frame<Metal>,
  draw: Draw,
  finish: Finish & Record<'uMask' | 'uDome', Sampler>,
  plate: Plate,
): void {
  const glow = (1 - frame.eased('disableGlow')) * frame.eased('strength') * 0.004;
  const isBadge = frame.values.variant === 'badge';
  // Bands would break up small letters, so those are flatter and keep more of their contrast with the page.
  const fineness = isBadge ? 0 : clamp(1.3 - plate.lineHeight / 70);
  const relief = frame.eased('relief') * (isBadge ? 0.62 : 1 - fineness * 0.6);
  const uniforms = {
    ...finish,
    uPlate: plate.box,
    uInk: plate.ink,
    uFill: [filled(frame), relief, glow, plate.cell],
    uReading: [+isBadge, fineness],
  };
  if (glow) draw(shaders.margin, { vertices: 10, isAlone: true, uniforms });
  draw(shaders.fill, { vertices: 4, isAlone: true, uniforms });
}

function create(host: RendererHost): Renderer<Metal> {
  trackPointer();
  const around = new Surroundings(host);
  const [mask, dome] = [createTexture(host.signal, asPicture), createTexture(host.signal, asFloats)];
  return {
    remeasure: () => around.invalidate(),
    prepare(frame) {
      around.update(frame);
      const corners = reflection(frame) ? [...around.surfaces.corners] : [];
      if (around.plate && filled(frame)) {
        const [left, top, width, height] = around.plate.box;
        corners.push(left, top, left + width, top + height);
      }
      const half = [frame.width / 2, frame.height / 2];
      const outset: [number, number, number, number] = [GLOW_REACH, GLOW_REACH, GLOW_REACH, GLOW_REACH];
      corners.forEach((at, index) => {
        const side = (index % 2) + (at > 0 ? 2 : 0);
        outset[side] = Math.max(outset[side]!, Math.abs(at) - half[index % 2]!);
      });
      return outset;
    },
    draw(frame, draw) {
      const { plate, surfaces } = around;
      const grain = isRing(frame.values) ? Math.sqrt(frame.width * frame.height) * 0.33 : plate?.grain;
      if (!grain) return;
      const finish = finishUniforms(frame, grain);
      // First, so that its many pixels need no blending.
      if (plate && filled(frame))
        drawPlate(frame, draw, { ...finish, uMask: mask(plate.mask), uDome: dome(plate.dome) }, plate);
      const uGain = reflection(frame);
      if (uGain) {
        const uniforms = { ...finish, uSurfaces: surfaces.rows, uGain };
        draw(shaders.spill, { vertices: 14, instances: surfaces.count, uniforms });
      }
      if (filled(frame) < 1) drawRing(frame, draw, finish, 1 - filled(frame));
    },
  };
}

export default { spec, stockCore, css, wraps: true, stillTime: 2, create } satisfies EffectRenderer<
  typeof spec
>;
