import type { Frame } from '../../gl/frame';
import { createBaker } from '../../gl/baker';
import { pointerOf, trackPointer } from '../../gl/pointer';
import type { EffectRenderer, Renderer, RendererHost } from '../../gl/renderer';
import { inlineSquare } from '../../gl/square';
import { asFloats, createTexture } from '../../gl/texture';
import { stockCore } from './core';
import { chance, identityOf, type Identity } from './identity';
import { OUTLINES } from './outlines';
import bodyFragment from './render/body.frag';
import bodyVertex from './render/body.vert';
import { blendCushions, cushionOf, type Cushion } from './render/cushion';
import face from './render/face.glsl';
import { Life, type Bot } from './render/life';
import { paintUniforms } from './render/paint';
import signsFragment from './render/signs.frag';
import signsVertex from './render/signs.vert';
import solid from './render/solid.glsl';
import stance from './render/stance.glsl';
import whirlFragment from './render/whirl.frag';
import { spec } from './spec';

const body = { vertex: stance + bodyVertex, fragment: stance + solid + face + bodyFragment };
const signs = { vertex: stance + signsVertex, fragment: stance + signsFragment };
const whirl = { vertex: stance + bodyVertex, fragment: stance + whirlFragment };

/** How far a ray may cross the outline between samples, in the bot's units. */
const RAY_STEP = 5;

const typeOf = ({ type, seed }: Bot) => (type === 'auto' ? identityOf(seed).type : type);

function create(host: RendererHost): Renderer<Bot> {
  const { element, signal } = host;
  const bake = createBaker(host);
  const life = new Life();
  const texture = createTexture(signal, asFloats);
  let identity: Identity;
  let known: Bot | undefined;
  let [from, to, shown]: (Cushion | undefined)[] = [];
  let changes = 0;
  let placeLead: number | undefined;

  function adopt(values: Bot): void {
    identity = identityOf(values.seed);
    const [, rounding, path] = OUTLINES[typeOf(values)];
    const custom = values.path.trim() && cushionOf(values.path);
    if (custom === undefined && values.path !== known?.path) {
      console.warn('<sheen-avatars>: path must be SVG path data that fills part of a 100 × 100 box.');
    }
    const next = custom || cushionOf(path, rounding);
    if (next !== to) [from, to, changes] = [shown, next, changes + 1];
    known = values;
  }

  function morph(frame: Frame<Bot>): Cushion {
    const left = Math.min(1, changes - frame.ease('shape', changes, 0.07));
    return (shown = from && left ? blendCushions(to!, from, left) : to!);
  }

  /** Playing bots that are alike would blink as one, so each takes a lead from its place on the page. */
  function lead(frame: Frame<Bot>): number {
    // With no lead, a still frame never catches a bot blinking, and play goes on from a held moment.
    if (frame.held) return (placeLead = 0);
    if (placeLead === undefined) {
      const { x, y } = element.getBoundingClientRect();
      placeLead = chance(x * 4096 + y) * 600;
    }
    return identity.lead + placeLead;
  }

  trackPointer();
  element.addEventListener('pointerdown', () => known?.interactive && life.poke(), { signal });

  return {
    prepare(frame) {
      const { values, width } = frame;
      if (values !== known) bake(frame, () => adopt(values));
      const side = Math.max(22, values.jumpSquash * 0.16, (values.depth - 100) * 0.3) + values.jumpLean * 0.3;
      const top = Math.max(20, 8 + values.jumpHeight + values.jumpStretch * 0.08);
      return [side, top, side, 6].map((share) => (share * width) / 100) as [number, number, number, number];
    },
    draw(frame, draw) {
      if (!known) return;
      const cushion = morph(frame);
      const pointer = frame.values.interactive ? pointerOf(frame) : undefined;
      const { uYaw, whirl: whirling, ...pose } = life.pose(frame, lead(frame), pointer);
      const [x, y, fullness] = cushion.heart;
      const depth = frame.eased('depth') * 0.0072;
      const thickness = fullness * depth + 1;
      const [cos, sin] = [Math.cos(uYaw), Math.sin(uYaw)];
      const crossing = Math.min(108, 2 * thickness * Math.abs(sin / cos));
      const [across, down] = cushion.reach as [number, number];
      const halfWidth = Math.abs(cos) * across + Math.abs(sin) * thickness;
      const softEdge = 100 / frame.width / frame.scale;
      // A small bot needs a larger face to be read.
      const faceSize = Math.min(1.16, 0.2 + fullness / 45) * (1 + Math.max(0, 64 - frame.width) / 170);
      const mouth = frame.ease('mouth', +(frame.values.face === 'mouth'));
      const uniforms = {
        ...pose,
        ...paintUniforms(frame, identity),
        uCushion: texture(cushion.source),
        uThickness: thickness,
        uTurn: [cos, sin, 0.25 / depth ** 2, Math.ceil(crossing / RAY_STEP + 0.01)],
        uExtent: [halfWidth + softEdge, down + softEdge],
        uFace: [x, y - 1 - 3 * mouth, faceSize, mouth],
        uEyes: frame.easeAll('eyes', [identity.eyeGap, identity.eyeHeight]),
      };
      const drawWhirl = (half: number) =>
        whirling &&
        draw(whirl, { vertices: 4, uniforms: { ...uniforms, uExtent: [62, 40], uWhirl: [whirling, half] } });
      drawWhirl(-1);
      draw(body, { vertices: 4, uniforms, isAlone: !whirling });
      drawWhirl(1);
      if (pose.uMood[0] || pose.uMood[1]) draw(signs, { vertices: 4, instances: 3, uniforms });
    },
  };
}

export default { spec, stockCore, layOut: inlineSquare, stillTime: 3.7, create } satisfies EffectRenderer<
  typeof spec
>;
