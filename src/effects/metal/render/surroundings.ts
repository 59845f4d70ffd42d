import { createBaker, type Baker } from '../../../gl/baker';
import type { Frame } from '../../../gl/frame';
import { recent } from '../../../gl/recent';
import type { RendererHost } from '../../../gl/renderer';
import { badgePieces, logoPieces, textPieces, type Piece } from './artwork';
import { isRing, type Metal } from './finish';
import { cornersOf, floorAt, neighboursOf, rowsOf } from './neighbours';
import { castPlate, plateKey, type Cast, type Placement, type Plate } from './plate';

/** Nothing tells an element that its neighbours have moved, so it looks again this often, in seconds. */
const LOOK_AROUND = 0.5;

/** Past this many canvas pixels, a bake and a frame are too long for one task. */
const LARGE = 4e5;

/** A list has many badges of one size. */
const badges = recent<Plate | undefined>(8);

// The slot names what has been cast, so content is hidden only once there is metal in its place.
export const css =
  ':host{display:inline-block;vertical-align:middle;isolation:isolate}' +
  '[data-cast=text],[data-cast=logo]{-webkit-text-fill-color:transparent}' +
  '[data-cast=logo]::slotted(*){opacity:0!important}' +
  '[data-cast=badge],[data-cast=badge]::slotted(*){background:none!important;border-color:transparent!important;color:#111114!important}' +
  '[data-cast=badge]+*{z-index:-1}';

/** What the metal reads from the page: the shape that it fills, and the surfaces that it lights. */
export class Surroundings {
  plate?: Plate;
  /** `uSurfaces`, and the corners of all that it lights. */
  surfaces = { count: 0, rows: [] as number[], corners: [] as number[] };

  #element: HTMLElement;
  #plateKey = '';
  #measuredFor = '';
  #lookedAt = 0;
  #bake: Baker;

  constructor(host: RendererHost) {
    const { element, wake, signal } = host;
    this.#element = element;
    this.#bake = createBaker(host);
    const refresh = () => {
      this.invalidate();
      wake();
    };
    const options = { capture: true, signal };
    for (const type of ['load', 'error']) element.addEventListener(type, refresh, options);
    document.fonts.addEventListener('loadingdone', refresh, options);
  }

  invalidate(): void {
    this.#measuredFor = '';
  }

  #pieces({ values, radii }: Frame<Metal>, { host, zoom }: Placement): Piece[] {
    if (values.variant === 'badge') return badgePieces(host, radii, zoom);
    const words = textPieces(this.#element);
    if (values.variant === 'text') return words;
    const logo = logoPieces(this.#element);
    return logo.length ? [...logo, ...words] : [];
  }

  update(frame: Frame<Metal>): void {
    const { values, width, height, density } = frame;
    if (this.#measuredFor === values.variant + density) {
      if (Math.abs(frame.time - this.#lookedAt) >= LOOK_AROUND) this.#lookAround(frame, this.#place(frame));
    } else if (isRing(values)) this.#measure(frame);
    else {
      // A first frame has shaders to compile as well.
      const isFirst = !this.surfaces.count;
      this.#bake(frame, () => this.#measure(frame), isFirst || width * height * density ** 2 > LARGE);
    }
  }

  #place({ width, density }: Frame<Metal>): Placement {
    const child = this.#element.firstElementChild;
    const host = (child instanceof HTMLElement ? child : this.#element).getBoundingClientRect();
    return { host, zoom: host.width / width || 1, scale: density };
  }

  #measure(frame: Frame<Metal>): void {
    const { variant } = frame.values;
    const placement = this.#place(frame);
    this.#measuredFor = variant + frame.density;
    if (!isRing(frame.values)) {
      const pieces = this.#pieces(frame, placement);
      const key = variant + plateKey(pieces, placement);
      const cast = () => castPlate(pieces, placement, variant as Cast);
      if (key !== this.#plateKey) this.plate = variant === 'badge' ? badges(key, cast) : cast();
      this.#plateKey = key;
    }
    this.#element.shadowRoot!.querySelector('slot')!.dataset.cast = this.plate ? variant : '';
    this.#lookAround(frame, placement);
  }

  #lookAround({ values, time, width, height }: Frame<Metal>, placement: Placement): void {
    this.#lookedAt = time;
    const foot = (isRing(values) ? undefined : this.plate?.foot) ?? height / 2;
    const lit = [floorAt(foot, width), ...neighboursOf(this.#element, placement)];
    this.surfaces = { count: lit.length, rows: lit.flatMap(rowsOf), corners: lit.flatMap(cornersOf) };
  }
}
