import { MAX_SIDE } from '../gl/atlas';
import type { Frame } from '../gl/frame';
import type { Gpu } from '../gl/gpu';
import type { Draw, EffectRenderer, Renderer, Uniform } from '../gl/renderer';
import { sharedRuntime, type Actor } from '../gl/runtime';
import { measure } from './measure';
import { hasLightText, reducedMotion, watchAppearance } from './watch';

/** Past this many canvas pixels an effect is drawn coarser, unless `pixel-ratio` insists. */
const PIXEL_BUDGET = 4e6;
/** Outsets grow in steps, so that dragging a slider seldom resizes the canvas. */
const OUTSET_STEP = 4;

/** One element's effect while it is in the document: when it draws, where, and with what. */
export class View implements Actor {
  readonly context: CanvasRenderingContext2D;
  followsPointer = false;

  #runtime = sharedRuntime();
  #element: HTMLElement;
  #effect: EffectRenderer;
  #frame: Frame;
  #renderer: Renderer;
  #stopWatching: () => void;
  #visibility: IntersectionObserver;
  #isVisible = false;
  #isForced = false;
  #isStale = true;
  #heldTime?: number;
  #pixelRatio = 0;
  #origin = [0, 0];
  #placement = '';
  #viewBox = [0, 0, 0, 0];
  #goodCore = '';
  #failedCore?: string;

  constructor(element: HTMLElement, canvas: HTMLCanvasElement, effect: EffectRenderer, frame: Frame) {
    this.context = canvas.getContext('2d')!;
    this.#element = element;
    this.#effect = effect;
    this.#frame = frame;
    this.#runtime.add(this);
    this.#renderer = effect.create({ element, wake: () => this.wake() });
    this.#stopWatching = watchAppearance(element, canvas, () => this.invalidate());
    this.#visibility = new IntersectionObserver(
      (entries) => {
        this.#isVisible = entries.at(-1)!.isIntersecting;
        this.wake();
      },
      { rootMargin: '64px' },
    );
    this.#visibility.observe(element);
    frame.pointer = () => this.#pointer();
  }

  dispose(): void {
    this.#stopWatching();
    this.#visibility.disconnect();
    this.#renderer.dispose?.();
    this.#runtime.remove(this);
  }

  wake(): void {
    if (this.#isVisible) this.#runtime.request(this);
  }

  invalidate(): void {
    this.#isStale = true;
    this.wake();
  }

  drawNow(): void {
    this.#isStale = this.#isForced = true;
    this.#runtime.draw([this], 0);
    this.#isForced = false;
  }

  get moving(): boolean {
    const frame = this.#frame;
    return frame.easing || !(frame.held || frame.values.paused || this.#renderer.resting?.(frame));
  }

  #pointer(): readonly [number, number] | undefined {
    const { pointer } = this.#runtime;
    this.followsPointer = !this.#frame.held && !this.#frame.values.paused;
    if (!pointer || !this.followsPointer) return undefined;
    const { left, top, width } = this.context.canvas.getBoundingClientRect();
    const [viewLeft, viewTop, viewWidth] = this.#viewBox as [number, number, number];
    const zoom = width / viewWidth || 1;
    return [viewLeft + (pointer[0] - left) / zoom, viewTop + (pointer[1] - top) / zoom];
  }

  #readSurroundings(): void {
    const element = this.#element;
    const { wraps } = this.#effect;
    const child = typeof wraps === 'string' ? element.querySelector(wraps) : element.firstElementChild;
    const target = wraps && child instanceof HTMLElement ? child : element;
    const { left, top, ...box } = measure(element, target);
    const [theme, motion, time, ratio] = ['theme', 'motion', 'time', 'pixel-ratio'].map((name) =>
      element.getAttribute(name),
    );
    const isStill = motion === 'reduced' || (motion !== 'full' && reducedMotion().matches);
    const isDark = theme === 'dark' || (theme !== 'light' && hasLightText(this.context.canvas));
    this.#origin = [left, top];
    this.#heldTime = time && isFinite(+time) ? +time : isStill ? this.#effect.stillTime : undefined;
    this.#pixelRatio = Math.max(0, Number(ratio) || 0);
    Object.assign(this.#frame, box, { isDark });
    this.#isStale = false;
    this.#renderer.remeasure?.();
  }

  advance(elapsed: number): boolean {
    if (!this.#isVisible && !this.#isForced) return false;
    if (this.#isStale) this.#readSurroundings();
    const frame = this.#frame;
    const { canvas } = this.context;
    if (!frame.width || !frame.height) {
      canvas.width = 0;
      return false;
    }
    frame.held = this.#heldTime !== undefined;
    frame.begin(elapsed, !frame.held && !frame.values.paused);
    if (frame.held) frame.seek(this.#heldTime!);
    this.followsPointer = false;

    const outset = this.#renderer.prepare(frame);
    const [left, top, right, bottom] = [0, 1, 2, 3].map(
      (side) => Math.ceil((typeof outset === 'number' ? outset : outset[side]!) / OUTSET_STEP) * OUTSET_STEP,
    ) as [number, number, number, number];
    const [width, height] = [left + frame.width + right, top + frame.height + bottom];
    const scale = (frame.scale = Math.min(
      this.#pixelRatio || Math.min(devicePixelRatio, Math.sqrt(PIXEL_BUDGET / width / height)),
      MAX_SIDE / Math.max(width, height),
    ));
    // Whole canvas pixels all round, or the browser would resample the picture.
    const pixels = (length: number) => Math.round(length * scale);
    const [columns, rows] = [pixels(width) || 1, pixels(height) || 1];
    const [x, y, w, h] = [-pixels(left) / scale, -pixels(top) / scale, columns / scale, rows / scale];
    this.#viewBox = [x - frame.width / 2, y - frame.height / 2, w, h];
    if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
    const placement = `left:${this.#origin[0]! + x}px;top:${this.#origin[1]! + y}px;width:${w}px;height:${h}px`;
    if (!this.#placement) for (const part of this.#element.shadowRoot!.children) part.classList.add('live');
    if (placement !== this.#placement) canvas.style.cssText = this.#placement = placement;
    return true;
  }

  paint(gpu: Gpu): void {
    const frame = this.#frame;
    const { stockCore } = this.#effect;
    const core = frame.values.core as string;
    const builtIn: Record<string, Uniform> = {
      uView: this.#viewBox,
      uSize: [frame.width, frame.height],
      uRadii: frame.radii,
      uScale: frame.scale,
      uDark: frame.dark,
    };
    let failure: string | undefined;
    const draw: Draw = (shader, pass = {}) => {
      let program = gpu.program(shader, core || stockCore);
      if (typeof program === 'string') {
        failure = program;
        program = gpu.program(shader, this.#goodCore || stockCore);
      }
      if (typeof program === 'string') return;
      gpu.draw(
        this,
        program,
        pass,
        (name) =>
          pass.uniforms?.[name] ?? builtIn[name] ?? (name in frame.values ? frame.eased(name) : undefined),
      );
    };
    this.#renderer.draw(frame, draw);
    if (!failure) {
      this.#goodCore = core;
      this.#failedCore = undefined;
    } else if (core !== this.#failedCore && !gpu.gl.isContextLost()) {
      this.#failedCore = core;
      const event = new CustomEvent('coreerror', { detail: failure, cancelable: true });
      if (this.#element.dispatchEvent(event)) console.warn(`<${this.#element.localName}>: ${failure}`);
    }
  }
}
