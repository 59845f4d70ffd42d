import type { Values } from '../params/spec';

/** About the time that a change takes to cover two thirds of its way, in seconds. */
const EASE = 0.09;

/** What a renderer knows at one moment, and the memory that keeps its motion smooth. The view fills it in. */
export class Frame<V = Values> {
  declare values: V;
  inputs: Record<string, unknown> = {};
  /** Seconds played. It grows without end, so give shaders a `phase` instead. */
  time = 0;
  /** Neither paused nor held. */
  declare isPlaying: boolean;
  /** Seconds played since the last frame. */
  declare dt: number;
  /**
   * The frame at `time` is wanted exactly, with no history: nothing eases, there is no pointer,
   * and a renderer with state replays it at a fixed step.
   */
  declare held: boolean;
  /** Held by the `time` attribute, rather than by reduced motion. */
  declare isScrubbed: boolean;
  /** The caller of `draw()` is waiting for it, so no work may be left for later. */
  declare isAwaited?: boolean;
  /** The host's box in CSS px within the element, and its radii clockwise from the top left. */
  declare left: number;
  declare top: number;
  declare width: number;
  declare height: number;
  declare radii: number[];
  /** Canvas pixels to a CSS px: as wanted, and as there is room for, which `prepare` cannot know yet. */
  declare density: number;
  declare scale: number;
  /** The canvas in px from the host's centre: left, top, width, height. */
  view: [number, number, number, number] = [0, 0, 0, 0];
  declare canvas: HTMLCanvasElement;
  declare isDark: boolean;
  /** Whether anything was still easing in this frame. */
  easing = false;

  #tick = 0;
  #elapsed = 0;
  #tracks = new Map<string, { tick: number; now: number[] }>();

  constructor(values: V) {
    this.values = values;
  }

  /** Easing runs on real time, so that a change still shows while paused. */
  begin(elapsed: number, isPlaying: boolean): void {
    this.#tick++;
    this.#elapsed = elapsed;
    this.isPlaying = isPlaying;
    this.dt = isPlaying ? elapsed : 0;
    this.time += this.dt;
    this.easing = false;
  }

  /** Jumps to a moment, as if the present values had held from the start. */
  seek(time: number): void {
    this.time = time;
    this.#tracks.clear();
  }

  /** Makes a track or steps it, once a frame however often it is read. */
  #track(name: string, start: readonly number[], step: (value: number, index: number) => number): number[] {
    let track = this.#tracks.get(name);
    if (track?.now.length !== start.length) {
      this.#tracks.set(name, (track = { tick: this.#tick, now: [...start] }));
    } else if (track.tick !== this.#tick) {
      track.tick = this.#tick;
      track.now = track.now.map(step);
    }
    return track.now;
  }

  easeAll(name: string, targets: readonly number[], seconds = EASE): number[] {
    return this.#track(name, targets, (value, index) => {
      const target = targets[index]!;
      if (Math.abs(target - value) < 1e-3) return target;
      this.easing = true;
      return target + (value - target) * Math.exp(-this.#elapsed / seconds);
    });
  }

  ease(name: string, target: number, seconds?: number): number {
    return this.easeAll(name, [target], seconds)[0]!;
  }

  /** A range parameter, or a switch as 0 to 1, on its way to its value. */
  eased(key: keyof V & string): number {
    return this.ease(key, +this.values[key]);
  }

  /** 1 on dark, 0 on light. */
  get dark(): number {
    return this.ease('theme', +this.isDark);
  }

  /** Grows by `rate` a second and wraps at `period`, so a change of rate never jumps. */
  phase(name: string, rate: number, period = 1): number {
    const wrap = (value: number) => value - Math.floor(value / period) * period;
    return this.#track('~' + name, [wrap(this.time * rate)], (value) => wrap(value + rate * this.dt))[0]!;
  }
}
