import box from '../../../gl/chunks/box.glsl';
import palette from '../../../gl/chunks/palette.glsl';
import outline from '../../../gl/chunks/ring.glsl';
import fillFragment from './fill.frag';
import fillVertex from './fill.vert';
import glowFragment from './glow.frag';
import halo from './halo.glsl';
import marginFragment from './margin.frag';
import mirror from './mirror.glsl';
import ringFragment from './ring.frag';
import ringVertex from './ring.vert';
import spillFragment from './spill.frag';
import spillVertex from './spill.vert';

// The surface is as sharp as its pixels allow. The light that it gives off is soft, so vertices are enough.
const sharp = (least: number) =>
  `#define BLUR(t) (length(vec2(dFdx(t),dFdy(t)))*1.8+${least})\n` + palette + mirror;
const soft = '#define BLUR(t) .22\n' + palette + mirror;

export const ring = {
  vertex:
    '#define LIGHT(at) vec4(palette(dot(at.xy,uFlow.xy)*uLight.w*.3+uFinish.x*5.),1)\n' +
    soft +
    outline +
    ringVertex,
  fragment: sharp(0.055) + box + ringFragment,
};
export const glow = {
  vertex: '#define LIGHT(at) radiance(at.xy,at.zw)\n' + soft + outline + ringVertex,
  fragment: glowFragment,
};
export const fill = {
  vertex: '#define PLACE overInk\n' + soft + fillVertex,
  fragment: sharp(0.002) + halo + fillFragment,
};
export const margin = {
  vertex: '#define PLACE roundInk\n' + soft + fillVertex,
  fragment: halo + marginFragment,
};
export const spill = { vertex: soft + spillVertex, fragment: spillFragment };
