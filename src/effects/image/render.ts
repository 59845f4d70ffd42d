import box from '../../gl/chunks/box.glsl';
import noise from '../../gl/chunks/noise.glsl';
import paletteChunk from '../../gl/chunks/palette.glsl';
import { hexToRgb } from '../../gl/color';
import { sixStops } from '../../gl/palette';
import type { EffectRenderer } from '../../gl/renderer';
import { asPicture, createTexture } from '../../gl/texture';
import { oneHot } from '../../params/math';
import cellsFragment from './cells.frag';
import cellsVertex from './cells.vert';
import { stockCore } from './core';
import { Reveal, type ImageFrame } from './render/reveal';
import { samplePicture } from './render/sample';
import { PALETTES, spec } from './spec';

// By whether it reveals, then whether it is a wash. Flat cells need neither interpolation nor dither.
const shaders = [0, 1].map((reveals) =>
  [0, 1].map((washes) => {
    const head = `#define REVEALS ${reveals}\n#define WASHES ${washes}\n#define PER_CELL ${washes ? '' : 'flat'}\n`;
    return { vertex: head + noise + paletteChunk + cellsVertex, fragment: head + box + cellsFragment };
  }),
);

const CELL = 15;
const MOST_CELLS = 128;
const DARK_CARD = '#141417';
const LIGHT_CARD = '#fcfcfd';
/** `uOrder` in `cells.vert`. */
const ORDERS = {
  scatter: [0, 0, 0, 1],
  down: [0, 1, 0, 0],
  up: [0, -1, 0, 0],
  right: [1, 0, 0, 0],
  left: [-1, 0, 0, 0],
  outward: [0, 0, 1, 0],
};

/** Whole cells each way, so that none is cut by an edge. */
function gridOf(frame: ImageFrame): [number, number] {
  const { width, height, values } = frame;
  const scale = frame.ease('cell', values.preset === 'sweep-gradient' ? 0.8 : values.pixelScale);
  // A small picture still gets enough cells to show a pattern.
  const side = Math.max(
    Math.min(CELL, Math.max(width, height) / 9) * scale,
    width / MOST_CELLS,
    height / MOST_CELLS,
  );
  return [Math.round(width / side) || 1, Math.round(height / side) || 1];
}

function loaderUniforms(frame: ImageFrame) {
  const { preset, palette, colors, cardBg, revealDirection } = frame.values;
  const stops = sixStops(palette === 'custom' ? colors : PALETTES[palette]).flat();
  const uLoader = frame.easeAll('loader', oneHot(spec.preset.options, preset), 0.16);
  return {
    uLoader,
    uGap: [Math.max(1, Math.round(frame.scale)), uLoader[0]! * 0.7 + uLoader[1]!],
    uFade: [4 + 120 * uLoader[2]!, -Math.min(24, frame.width / 8, frame.height / 8)],
    uPalette: frame.easeAll('palette', stops),
    uCard: frame.easeAll('card', hexToRgb(cardBg || (frame.isDark ? DARK_CARD : LIGHT_CARD))),
    uOrder: frame.easeAll('order', ORDERS[revealDirection]),
    uCycle: frame.phase('cycle', frame.eased('speed') / 100 / 160),
  };
}

export default {
  spec,
  stockCore,
  wraps: 'img',
  inputs: ['progress'],
  // An inline img that has no picture yet would shrink to its alt text.
  css: '::slotted(img){display:block}::slotted(picture){display:grid}@media print{div{display:none}}',
  stillTime: 1.85,
  create({ element, wake, signal }) {
    const reveal = new Reveal(element);
    const texture = createTexture(signal, asPicture);
    const blank = new ImageData(1, 1);

    let image = element.querySelector('img');
    let picture: ImageData | undefined;
    let sampledGrid = '';
    const refresh = () => {
      sampledGrid = '';
      wake();
    };
    for (const type of ['load', 'error']) element.addEventListener(type, refresh, { capture: true, signal });
    const sources = new MutationObserver(refresh);
    sources.observe(element, { subtree: true, attributeFilter: ['src', 'srcset'] });
    signal.addEventListener('abort', () => sources.disconnect());
    // A cached picture would flash before the first frame. This ends by itself where no frame ever comes.
    const veil = image?.animate({ opacity: [0, 0] }, 300);

    return {
      prepare(frame) {
        veil?.cancel();
        reveal.step(frame, (image = element.querySelector('img')));
        return 0;
      },
      draw(frame, draw) {
        // What remains is the img itself, under an empty canvas.
        if (reveal.isOver) return;
        const grid = gridOf(frame);
        if (reveal.amount && sampledGrid !== `${grid}`) {
          sampledGrid = `${grid}`;
          picture = samplePicture(image!, frame, grid);
        }
        const loader = loaderUniforms(frame);
        draw(shaders[+!!reveal.amount]![+!!loader.uLoader[2]]!, {
          mode: 'TRIANGLES',
          isAlone: true,
          vertices: 6 * grid[0] * grid[1],
          uniforms: {
            ...loader,
            uGrid: grid,
            uReveal: reveal.amount,
            uOpacity: reveal.opacity,
            uPicture: texture(picture ?? blank),
            uReadable: +!!picture,
          },
        });
      },
      resting: () => reveal.isOver && !(reveal.isLooping && reveal.status === 'loaded'),
      remeasure: () => (sampledGrid = ''),
    };
  },
} satisfies EffectRenderer<typeof spec>;
