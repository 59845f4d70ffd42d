import type { EffectRenderer, Outset } from '../../gl/renderer';
import { stockCore } from './core';
import { pour, type Blob } from './render/blobs';
import { around, minus, plus, union, type Bounds } from './render/geometry';
import { Scene } from './render/scene';
import { drawSurface } from './render/surface';
import { spec } from './spec';

/** Frames to go on for after the last move, since a script that moves a child may skip one. */
const LINGER = 4;
/** The canvas grows by this many px at a time, and reaches no further than the second past the host. */
const [GROWTH, FURTHEST] = [16, 1200];

export default {
  spec,
  stockCore,
  // The liquid lies under the children.
  css: ':host{isolation:isolate}div{z-index:-1}',
  stillTime: 1.4,
  create(host) {
    const scene = new Scene(host);
    let blobs: Blob[] = [];
    let area: Bounds[] = [];
    let framesLeft = 0;

    return {
      prepare(frame): Outset {
        blobs = [];
        const isMoving = [
          scene.read(frame),
          scene.pose(frame),
          ...scene.bodies.map((body, index) => pour(frame, body, index, blobs)),
        ].includes(true);
        framesLeft = isMoving ? LINGER : framesLeft - 1;
        scene.guard(framesLeft <= 0 || !frame.isPlaying);

        // The canvas hugs the liquid, however wide the host is, and only grows while that moves.
        const half = [frame.width / 2, frame.height / 2] as const;
        const groups = scene.groups.map((group) =>
          around(minus(group.home, half), plus(group.half, [24, 24])),
        );
        const kept = frame.held || framesLeft <= 0 ? [] : area;
        const all = [...kept, ...groups, ...blobs.map(({ bounds }) => bounds)];
        area = [union(all.length ? all : [around([0, 0], [1, 1])])];
        const [left, top, right, bottom] = area[0]!.map((edge, side) =>
          Math.min(FURTHEST, Math.ceil(((side < 2 ? -edge : edge) - half[side % 2]!) / GROWTH) * GROWTH),
        );
        return [left!, top!, right!, bottom!];
      },
      draw: (frame, draw) => drawSurface(frame, draw, blobs),
      resting: () => framesLeft <= 0,
      remeasure: () => scene.invalidate(),
    };
  },
} satisfies EffectRenderer<typeof spec>;
