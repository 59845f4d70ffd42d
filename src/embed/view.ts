import { MAX_SIDE } from '../gl/atlas';
import type { Frame } from '../gl/frame';
import type { Gpu } from '../gl/gpu';
import type { EffectRenderer, Outset, Renderer, Uniform } from '../gl/renderer';
import { sharedRuntime, type Actor } from '../gl/runtime';
import type { Values } from '../params/spec';
import { measure } from './measure';
import { affordableDensity, type Settings } from './settings';
import { hasLightText, reducedMotion, watchAppearance } from './watch';

/** Outsets grow in steps, so that dragging a slider seldom resizes the canvas. */
const OUTSET_STEP = 2;

/** One element's effect while it is in the document: when it draws, where, and with what. */
export class View implements Actor {
  readonly canvas: HTMLCanvasElement;

  #runtime = sharedRuntime();
  #connection = new AbortController();
  #element: HTMLElement;
  #effect: EffectRenderer;
  #frame: Frame<Values & Settings>;
  #renderer: Renderer;
  #isVisible = false;
  #isStale = true;
  #isPageDark = false;
  #prefersStill = false;
  #origin = [0, 0];
  #placement = '';
  #goodCore = '';
  #failedCore?: string;

  constructor(element: HTMLElement, effect: EffectRenderer, frame: Frame<Values & Settings>) {
    const { signal } = this.#connection;
    this.canvas = frame.canvas;
    this.#element = element;
    this.#effect = effect;
    this.#frame = frame;
    this.#runtime.actors.add(this);
    this.#renderer = effect.create({ element, signal, wake: () => this.wake() });
    const visibility = new IntersectionObserver(
      (entries) => {
        this.#isVisible = entries.at(-1)!.isIntersecting;
        this.wake();
      },
      { rootMargin: '64px' },
    );
    visibility.observe(element);
    signal.addEventListener('abort', () => visibility.disconnect());
    watchAppearance(element, this.canvas, signal, () => {
      this.#isStale = true;
      this.wake();
    });
  }

  dispose(): void {
    this.#connection.abort();
    this.#runtime.actors.delete(this);
  }

  wake(): void {
    if (this.#isVisible) this.#runtime.request(this);
  }

  drawNow(): void {
    this.#isStale = this.#frame.isAwaited = true;
    this.#runtime.draw([this], 0);
    this.#frame.isAwaited = false;
  }

  get moving(): boolean {
    const frame = this.#frame;
    return frame.easing || (frame.isPlaying && !this.#renderer.resting?.(frame));
  }

  #readSurroundings(): void {
    const element = this.#element;
    const { wraps } = this.#effect;
    const child = typeof wraps === 'string' ? element.querySelector(wraps) : element.firstElementChild;
    const { left, top, ...box } = measure(element, wraps && child instanceof HTMLElement ? child : element);
    Object.assign(this.#frame, box);
    this.#origin = [left, top];
    this.#isPageDark = hasLightText(this.canvas);
    this.#prefersStill = reducedMotion().matches;
    this.#isStale = false;
    this.#renderer.remeasure?.();
  }

  advance(elapsed: number): boolean {
    const frame = this.#frame;
    if (!this.#isVisible && !frame.isAwaited) return false;
    if (this.#isStale) this.#readSurroundings();
    if (!frame.width || !frame.height) {
      this.canvas.width = 0;
      return false;
    }
    const { theme, motion, time, pixelRatio, paused } = frame.values;
    frame.isDark = theme === 'auto' ? this.#isPageDark : theme === 'dark';
    frame.density = pixelRatio || devicePixelRatio;
    frame.isScrubbed = time >= 0;
    frame.held = frame.isScrubbed || (motion === 'auto' ? this.#prefersStill : motion === 'reduced');
    frame.begin(elapsed, !frame.held && !paused);
    if (frame.held) frame.seek(frame.isScrubbed ? time : this.#effect.stillTime);
    this.#fitCanvas(this.#renderer.prepare(frame));
    return true;
  }

  #fitCanvas(outset: Outset): void {
    const { canvas } = this;
    const frame = this.#frame;
    const [left, top, right, bottom] = [0, 1, 2, 3].map(
      (side) => Math.ceil((typeof outset === 'number' ? outset : outset[side]!) / OUTSET_STEP) * OUTSET_STEP,
    ) as [number, number, number, number];
    const [width, height] = [left + frame.width + right, top + frame.height + bottom];
    const scale = (frame.scale = Math.min(
      frame.values.pixelRatio || affordableDensity(frame.density, width, height),
      MAX_SIDE / Math.max(width, height),
    ));
    // Whole canvas pixels all round, or the browser would resample the picture.
    const pixels = (length: number) => Math.round(length * scale);
    const [columns, rows] = [pixels(width) || 1, pixels(height) || 1];
    const [x, y, w, h] = [-pixels(left) / scale, -pixels(top) / scale, columns / scale, rows / scale];
    frame.view = [x - frame.width / 2, y - frame.height / 2, w, h];
    if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
    const placement = `left:${this.#origin[0]! + x}px;top:${this.#origin[1]! + y}px;width:${w}px;height:${h}px`;
    if (placement !== this.#placement) canvas.style.cssText = this.#placement = placement;
  }

  paint(gpu: Gpu): void {
    const frame = this.#frame;
    const { stockCore } = this.#effect;
    const core = frame.values.core as string;
    const builtIn: Record<string, Uniform> = {
      uView: frame.view,
      uSize: [frame.width, frame.height],
      uRadii: frame.radii,
      uScale: frame.scale,
      uDark: frame.dark,
    };
    let failure: string | undefined;
    this.#renderer.draw(frame, (shader, pass = {}) => {
      let program = gpu.program(shader, core || stockCore);
      if (typeof program === 'string') {
        failure = program;
        program = gpu.program(shader, this.#goodCore || stockCore);
      }
      if (typeof program === 'string') return;
      gpu.draw(
        program,
        pass,
        (name) => pass.uniforms?.[name] ?? builtIn[name] ?? (name in frame.values ? frame.eased(name) : []),
      );
    });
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
