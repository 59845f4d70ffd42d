import { Atlas, type Tile } from './atlas';
import { createGpu } from './gpu';

/** A longer gap is a stall or a hidden tab, which motion should not leap across. */
const LONGEST_STEP = 0.1;

export interface Actor extends Tile {
  /** Moves on by `elapsed` seconds, and says whether there is anything to draw. */
  advance(elapsed: number): boolean;
  /** After drawing: whether it wants the next frame too. */
  readonly moving: boolean;
  /** It asks for a frame, if it is on screen. */
  wake(): void;
}

/** One context and one frame loop for every effect on the page. The loop runs only while one is awake. */
export class Runtime {
  /** Calls back at the next frame, with a time in milliseconds. Replace it to drive frames by hand. */
  clock = (onFrame: (now: number) => void): unknown => requestAnimationFrame(onFrame);
  /** Those in the document. */
  readonly actors = new Set<Actor>();
  readonly gpu = createGpu(() => this.actors.forEach((actor) => actor.wake()));

  #atlas = new Atlas();
  #awake = new Set<Actor>();
  #lastFrame?: number;

  request(actor: Actor): void {
    if (!this.gpu) return;
    if (!this.#awake.size) this.clock((now) => this.#onFrame(now));
    this.#awake.add(actor);
  }

  #onFrame(now: number): void {
    const due = [...this.#awake];
    this.#awake.clear();
    this.draw(due, Math.min(LONGEST_STEP, (now - (this.#lastFrame ?? now - 16)) / 1000));
    this.#lastFrame = this.#awake.size ? now : undefined;
  }

  draw(actors: Actor[], elapsed: number): void {
    const { gpu } = this;
    if (!gpu || gpu.gl.isContextLost()) return;
    const drawn = actors.filter((actor) => this.actors.has(actor) && actor.advance(elapsed));
    if (drawn.length) this.#atlas.render(gpu, drawn);
    for (const actor of drawn) if (actor.moving) actor.wake();
  }
}

// Embeds downloaded separately find each other here. Raise the number when `Actor` or `Gpu` changes.
const SHARED = Symbol.for('sheen-studio.runtime.2');

export function sharedRuntime(): Runtime {
  return ((globalThis as { [SHARED]?: Runtime })[SHARED] ??= new Runtime());
}
