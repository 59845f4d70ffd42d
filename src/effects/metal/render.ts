import type { Frame } from '../../gl/frame';
import type { Draw, EffectRenderer, Renderer, RendererHost, Uniform } from '../../gl/renderer';
import { stockCore } from './core';
import { badgePieces, logoPieces, textPieces } from './render/artwork';
import { finishUniforms, type Metal } from './render/finish';
import { cornersOf, floorBelow, neighboursOf, type Surface } from './render/neighbours';
import { castPlate, plateKey, type Placement, type Plate } from './render/plate';
import * as shaders from './render/shaders';
import { spec } from './spec';

const GLOW_REACH = 12;
/** Nothing tells an element that its neighbours have moved, so it looks again this often, in seconds. */
const LOOK_AROUND = 0.5;

// The slot names what has been cast, so content is hidden only once there is metal in its place.
const css =
  ':host{display:inline-block;vertical-align:middle;isolation:isolate}' +
  '[data-cast=text]{-webkit-text-fill-color:transparent}' +
  '[data-cast=logo]::slotted(*){opacity:0!important}' +
  '[data-cast=badge]::slotted(*){background:none!important;border-color:transparent!important;color:#111114!important}' +
  '[data-cast=badge]+*{z-index:-1}';

const isRing = ({ variant }: Metal) => variant === 'button' || variant === 'circle';
const filled = (frame: Frame<Metal>) => frame.ease('filled', +!isRing(frame.values));

function drawRing(frame: Frame<Metal>, draw: Draw, finish: Record<string, Uniform>): void {
  const { width, height, radii } = frame;
  const shown = 1 - filled(frame);
  const thickness = frame.eased('ring');
  const half = Math.min(width, height) / 2;
  const band = (inside: number, outside: number, segmentLength: number) => {
    // Corners are traced at least as round as the band is deep, so that it never overlaps itself.
    const uGuideRadii = radii.map((radius) =>
      Math.min(Math.max(radius, inside + 4), half + radius - Math.min(radius, half)),
    );
    const cornerGap = Math.max(...uGuideRadii.map((radius, at) => radius - radii[at]!)) * 0.6;
    const segments = Math.max(24, Math.ceil((2 * (width + height)) / segmentLength));
    return {
      vertices: segments * 2 + 2,
      uniforms: { ...finish, uGuideRadii, uBand: [segments, inside, outside + cornerGap] },
    };
  };
  const glow = (1 - frame.eased('disableGlow')) * shown;
  if (glow) {
    const inside = Math.min(GLOW_REACH * 0.75, half);
    const pass = band(inside, GLOW_REACH, 6);
    Object.assign(pass.uniforms, { uGlow: [inside, GLOW_REACH, glow * (0.17 + thickness * 0.025)] });
    draw(shaders.glow, pass);
  }
  const pass = band(Math.min(thickness + 1, half), 1.5, 6);
  Object.assign(pass.uniforms, { uRing: [thickness, shown * Math.min(1, frame.eased('strength') / 90)] });
  draw(shaders.ring, pass);
}

function create({ element, wake }: RendererHost): Renderer<Metal> {
  const slot = element.shadowRoot!.querySelector('slot')!;
  const listening = new AbortController();
  let plate: Plate | undefined;
  let castKey = '';
  let measuredFor = '';
  let lookedAt = 0;
  let surfaces: Surface[] = [];

  const remeasure = () => void (measuredFor = '');
  const refresh = () => (remeasure(), wake());
  const options = { capture: true, signal: listening.signal };
  for (const type of ['load', 'error']) element.addEventListener(type, refresh, options);
  document.fonts.addEventListener('loadingdone', refresh, options);

  function cast({ values, radii }: Frame<Metal>, placement: Placement): void {
    const { variant } = values;
    if (!isRing(values)) {
      const { host, zoom } = placement;
      const pieces =
        variant === 'logo'
          ? logoPieces(element)
          : variant === 'text'
            ? textPieces(element, zoom)
            : badgePieces(
                host,
                radii.map((radius) => radius * zoom),
              );
      const key = plateKey(pieces, placement);
      if (key !== castKey) plate = castPlate(pieces, placement, variant === 'logo');
      castKey = key;
    }
    slot.dataset.cast = plate ? variant : '';
  }

  /** The canvas's scale is settled only after `prepare`, so the first bake goes by the screen's. */
  function measure(frame: Frame<Metal>): void {
    const scale = Number(element.getAttribute('pixel-ratio')) || devicePixelRatio;
    const state = frame.values.variant + scale;
    if (state === measuredFor && Math.abs(frame.time - lookedAt) < LOOK_AROUND) return;
    const child = element.firstElementChild;
    const host = (child instanceof HTMLElement ? child : element).getBoundingClientRect();
    const placement = { host, zoom: host.width / frame.width || 1, scale };
    if (state !== measuredFor) cast(frame, placement);
    surfaces = [floorBelow(frame.width, frame.height), ...neighboursOf(element, placement)];
    measuredFor = state;
    lookedAt = frame.time;
  }

  const reflection = (frame: Frame<Metal>) => 1 - frame.eased('disableReflection');

  return {
    remeasure,
    dispose: () => listening.abort(),
    prepare(frame) {
      measure(frame);
      const corners = reflection(frame) ? surfaces.flatMap(cornersOf) : [];
      if (plate && filled(frame)) {
        const [left, top, width, height] = plate.box;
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
      const { values, width, height } = frame;
      const isFilled = !isRing(values);
      if (isFilled && !plate) return;
      const grain = isFilled ? plate!.grain * 0.42 : Math.sqrt(width * height) * 0.33;
      const finish = finishUniforms(frame, grain);
      const gain = reflection(frame);
      for (const surface of gain ? surfaces : []) {
        const uSpill = surface.uSpill.map((value, at) => (at ? value * gain : value));
        draw(shaders.spill, { vertices: 34, uniforms: { ...finish, ...surface, uSpill } });
      }
      if (filled(frame) < 1) drawRing(frame, draw, finish);
      if (plate && filled(frame)) {
        const glow = (1 - frame.eased('disableGlow')) * frame.eased('strength') * 0.004;
        const uFill = [filled(frame), frame.eased('relief'), glow, +(values.variant === 'badge')];
        draw(shaders.fill, {
          vertices: 4,
          uniforms: { ...finish, uPlate: plate.box, uMask: plate.mask, uDome: plate.dome, uFill },
        });
      }
    },
  };
}

export default { spec, stockCore, css, wraps: true, stillTime: 2, create } satisfies EffectRenderer<
  typeof spec
>;
