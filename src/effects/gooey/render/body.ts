import { radiiOf } from '../../../gl/radii';
import { opaqueColor } from './css-color';
import { minus, type Point } from './geometry';
import { Spring } from './spring';

/** The host's top left corner on screen, and how much the page scales it. */
export interface Origin {
  left: number;
  top: number;
  zoom: number;
}

/** Layout is in 64ths of a px. Rounding to that removes the noise of taking our own shift off again. */
const exact = (length: number) => Math.round(length * 128) / 128;

/** One child: where the page has put it, and how the effect moves it from there. */
export class Body {
  readonly element: HTMLElement;
  /** Its centre without our shift, in px from the host's top left. */
  home: Point = [0, 0];
  half: Point = [0, 0];
  radii = [0, 0, 0, 0];
  angle = 0;
  color?: number[];
  /** 0 where the page hides it. */
  presence = 1;

  /** Set by its role, each frame. */
  shift: Point = [0, 0];
  script?: (time: number) => Point;
  size = 1;
  turn = 0;
  opacity = 1;
  extraStyle?: Keyframe;
  readonly spring = new Spring();

  #applied: Point = [0, 0];
  #extent: Point = [0, 0];
  #isTurned = false;
  #background = '';
  #canMove = true;
  #layers: { animation: Animation; shown: string }[] = [];

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** Animations leave the child's own style alone, and one can add to the child's own transform. */
  #makeLayers(): void {
    this.release();
    this.#layers = (['add', 'replace'] as const).map((composite) => {
      const animation = this.element.animate(null, { fill: 'both', composite });
      animation.persist();
      return { animation, shown: '{}' };
    });
  }

  #show(...keyframes: Keyframe[]): void {
    this.#layers.forEach((layer, at) => {
      const keyframe = keyframes[at] ?? {};
      if (layer.shown !== (layer.shown = JSON.stringify(keyframe)))
        (layer.animation.effect as KeyframeEffect).setKeyframes([keyframe]);
    });
  }

  resetLook(): void {
    this.size = this.opacity = 1;
    this.turn = 0;
    this.extraStyle = undefined;
  }

  /** Takes off all that the effect has put on, so that the page's own style can be read. */
  bare(latest?: Animation): void {
    this.#applied = [0, 0];
    this.#isTurned = false;
    this.#show();
    // A later animation would override ours.
    if (!this.#layers.some(({ animation }) => animation === latest)) this.#makeLayers();
  }

  /** Reads its position. True where its outline has changed too, which calls for `readStyle`. */
  readPlace({ left, top, zoom }: Origin): boolean {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const centre = minus([(x + width / 2 - left) / zoom, (y + height / 2 - top) / zoom], this.#applied);
    this.home = [exact(centre[0]), exact(centre[1])];
    if (this.#isTurned) return false;
    const before = this.#extent;
    this.#extent = [exact(width / zoom), exact(height / zoom)];
    return Math.hypot(...minus(before, this.#extent)) > 0.05;
  }

  readStyle(): void {
    const { element } = this;
    const style = getComputedStyle(element);
    const { a, b, c, d } = new DOMMatrix(style.transform);
    const [wide = 1, tall = wide] = style.scale === 'none' ? [] : style.scale.split(' ').map(Number);
    const [scaleX, scaleY] = [Math.hypot(a * wide, b * tall), Math.hypot(c * wide, d * tall)];
    this.angle = Math.atan2(b, a) + ((parseFloat(style.rotate) || 0) * Math.PI) / 180;
    const [width, height] = this.angle
      ? [element.offsetWidth * scaleX, element.offsetHeight * scaleY]
      : this.#extent;
    const scale = Math.min(scaleX, scaleY) || 1;
    this.half = [width / 2, height / 2];
    this.radii = radiiOf(style, width / scale, height / scale).map((radius) => radius * scale);
    this.presence = width && height && style.visibility === 'visible' ? Math.min(1, +style.opacity * 4) : 0;
    this.#canMove = style.display !== 'inline';
    const background = element.dataset.fill ?? style.backgroundColor;
    if (background !== this.#background) this.color = opaqueColor((this.#background = background));
  }

  /** Moves the real child onto its liquid, and lets the liquid stand in for its background. */
  apply(shift: Point, turn: number): void {
    const { opacity } = this;
    const [x, y] = (this.#applied = this.#canMove ? shift : [0, 0]);
    this.#isTurned = !!turn;
    this.#show(
      { ...(x || y ? { translate: `${x}px ${y}px` } : {}), ...(turn ? { rotate: `${turn}rad` } : {}) },
      {
        ...(this.color && { backgroundColor: '#0000' }),
        ...(opacity < 1 && { opacity }),
        ...this.extraStyle,
      },
    );
  }

  release(): void {
    for (const { animation } of this.#layers) animation.cancel();
  }
}
