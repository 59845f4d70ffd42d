import { hexToRgb } from '../../gl/color';
import type { Frame } from '../../gl/frame';
import { pointerOf, trackPointer } from '../../gl/pointer';
import type { EffectRenderer, Renderer } from '../../gl/renderer';
import { inlineSquare } from '../../gl/square';
import { oneHot } from '../../params/math';
import type { ValuesOf } from '../../params/spec';
import { stockCore } from './core';
import { gridsFor, SIGNALS } from './render/grids';
import { linkShader, morphShader, stateShaders } from './render/shaders';
import { spec } from './spec';

type Orb = ValuesOf<typeof spec>;

const STATES = spec.state.options;
const CONNECTING = STATES.indexOf('connecting');
/** Seconds after which all motion repeats. */
const CYCLE = 120;

/**
 * Each state's weight for the first dots to move, and for the last. One easing feeds the next, so a dot
 * starts gently, and keeps its place and its speed when the state changes again in mid-flight.
 */
function morphWeights(frame: Frame<Orb>): [number[], number[]] {
  const follow = (name: string, targets: number[]) =>
    frame.easeAll(name, frame.easeAll(name + 'Lead', targets, 0.09), 0.09);
  const early = follow('early', oneHot(STATES, frame.values.state));
  return [early, follow('late', early)];
}

/** Where the pointer is, or last was, and how much it pulls. */
function pointerPull(frame: Frame<Orb>, last: number[]): number[] {
  const pointer = frame.values.gravity ? pointerOf(frame) : undefined;
  Object.assign(last, pointer);
  return frame.easeAll('pointer', [...last, pointer ? 1 : 0], 0.12);
}

function create(): Renderer<Orb> {
  trackPointer();
  const lastPointer = [0, 0];
  const sideOf = (frame: Frame<Orb>) => Math.min(frame.width, frame.height);
  return {
    prepare(frame) {
      const { state, spread, dotSize } = frame.values;
      const isSpread = state === 'connecting' || state === 'shaping';
      const overhang = Math.max(0, (isSpread ? spread - 1.45 : 0) * 0.2 + (dotSize - 1.3) * 0.08);
      const pull = frame.eased('gravity') * frame.eased('gravityPull');
      return frame.ease('overhang', overhang, 0.05 + 0.3 * +!overhang) * sideOf(frame) + pull;
    },
    draw(frame, draw) {
      const { values } = frame;
      const side = sideOf(frame);
      const pace = frame.eased('speed') / 100;
      const grids = frame.easeAll('grids', gridsFor(side, values.dots));
      const counts = STATES.map((_, at) => Math.ceil(grids[at * 2]!) * Math.ceil(grids[at * 2 + 1]!));
      const [early, late] = morphWeights(frame);
      const state = STATES.indexOf(values.state);
      const isSettled = early[state] === 1 && late[state] === 1;
      const vertices = isSettled ? counts[state]! : Math.max(...counts);
      const ink = values.ink || (frame.isDark ? '#f5f5f7' : '#111114');
      const uniforms = {
        uCycle: frame.phase('cycle', pace / CYCLE),
        uScan: frame.phase('scan', (pace * frame.eased('scanSpeed')) / 12),
        uSpin: frame.phase('spin', (pace * frame.eased('spin')) / 8, 2),
        uRim: side * 0.4,
        uDotRadius: (0.3 + 0.97 * (side / 64) ** 0.54) * frame.eased('dotSize'),
        uLineScale: (side / 64) ** 0.2,
        uSpread: 0.44 + 0.4 * frame.eased('spread'),
        // A whole number, so that the strands join up. A small orb has room for fewer.
        uTwists: frame.ease('twists', Math.ceil(values.turns * Math.min(2, side / 12))),
        uShape: frame.easeAll('shape', oneHot(spec.shape.options, values.shape), 0.14),
        uInk: frame.easeAll('ink', hexToRgb(ink)),
        uAccent: frame.easeAll('accent', hexToRgb(values.accent || ink)),
        uPointer: pointerPull(frame, lastPointer),
        uGrid: grids,
        uCount: vertices,
        uWeights: early.flatMap((weight, at) => [weight, late[at]!]),
        // Links join the nodes' own places, so they show only once the dots are nearly there.
        uPresence: Math.min(early[CONNECTING]!, late[CONNECTING]!) ** 6,
      };
      if (uniforms.uPresence > 0.004) {
        const nodes = counts[CONNECTING]! - SIGNALS;
        draw(linkShader, { mode: 'TRIANGLES', vertices: 6 * (SIGNALS + nodes * 6), uniforms });
      }
      draw(isSettled ? stateShaders[state]! : morphShader, { mode: 'POINTS', vertices, uniforms });
    },
  };
}

export default { spec, stockCore, layOut: inlineSquare, stillTime: 2.4, create } satisfies EffectRenderer<
  typeof spec
>;
