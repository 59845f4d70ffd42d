import disc from '../../../gl/chunks/sprite.frag';
import sprite from '../../../gl/chunks/sprite.glsl';
import type { Shader } from '../../../gl/renderer';
import dot from '../dot.glsl';
import dots from '../dots.vert';
import bands from '../forms/bands.glsl';
import globes from '../forms/globes.glsl';
import network from '../forms/network.glsl';
import orbits from '../forms/orbits.glsl';
import outline from '../forms/outline.glsl';
import puzzle from '../forms/puzzle.glsl';
import line from '../links.frag';
import links from '../links.vert';
import { spec } from '../spec';

const library = sprite + dot + orbits + globes + puzzle + network + bands + outline;
const calls = spec.state.options.map(
  (state, at) => `{float shown;Dot d=${state}(cellOf(uGrid[${at}],shown));add(d,shown,uWeights[${at}]);}`,
);
const dotShader = (forms: string): Shader => ({
  vertex: library + dots.replace('FORMS', forms),
  fragment: disc,
});

/** A software renderer runs every branch, so a settled orb gets a program with its own form alone. */
export const stateShaders = calls.map(dotShader);
export const morphShader = dotShader(calls.join(''));
export const linkShader: Shader = { vertex: dot + network + links, fragment: line };
