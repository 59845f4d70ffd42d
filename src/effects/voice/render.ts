import type { EffectRenderer } from '../../gl/renderer';
import { oneHot } from '../../params/math';
import { stockCore } from './core';
import { drawGlow, glowTop, haloOf } from './render/glow';
import { Hearing } from './render/hearing';
import type { VoiceFrame } from './render/lobes';
import { drawSheet, sheetTop } from './render/sheet';
import { spec } from './spec';

/** How much of the glow, the dots and the lines shows. */
function gains(frame: VoiceFrame) {
  const chosen = oneHot(spec.look.options, frame.values.look);
  const strength = frame.eased('strength') / 80;
  return frame.easeAll('look', chosen, 0.14).map((share) => share * strength) as [number, number, number];
}

export default {
  spec,
  stockCore,
  wraps: true,
  inputs: ['stream', 'level'],
  stillTime: 1.6,
  create({ signal }) {
    const hearing = new Hearing();
    signal.addEventListener('abort', () => hearing.close());
    return {
      prepare(frame) {
        hearing.update(frame);
        const [glow, dots, lines] = gains(frame);
        const halo = glow && haloOf(frame);
        // The canvas leaves out the part of a tall host that the light cannot reach.
        const top = Math.max(
          4,
          glow && glowTop(frame),
          dots + lines && Math.min(frame.height, sheetTop(frame)),
        );
        return [halo, top - frame.height, halo, halo];
      },
      draw(frame, draw) {
        const [glow, dots, lines] = gains(frame);
        if (glow) drawGlow(frame, draw, hearing.envelope.levels, glow);
        if (dots + lines) drawSheet(frame, draw, hearing.envelope.heights, dots, lines);
      },
      resting: (frame) => !frame.values.strength,
    };
  },
} satisfies EffectRenderer<typeof spec>;
