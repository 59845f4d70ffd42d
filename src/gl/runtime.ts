import { Atlas, type Tile } from './atlas';
import { displayClock, type Clock } from './clock';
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
  /** Whether a pointer move changes its picture. */
  readonly followsPointer: boolean;
}

/** One context and one frame loop for every effect on the page. The loop runs only while one is awake. */
export class Runtime {
  /** Replace it to drive frames by hand. */
  clock: Clock = displayClock;
  /** In client coordinates. */
  pointer?: readonly [number, number];
  readonly gpu = createGpu(() => this.#actors.forEach((actor) => actor.wake()));

  #atlas = this.gpu && new Atlas(this.gpu);
  #actors = new Set<Actor>();
  #awake = new Set<Actor>();
  #requested = false;
  #lastFrame?: number;

  constructor() {
    const track = (event: PointerEvent) => {
      const hasLeft = event.type === 'pointerout';
      if (hasLeft && event.relatedTarget) return;
      this.pointer = hasLeft ? undefined : [event.clientX, event.clientY];
      for (const actor of this.#actors) if (actor.followsPointer) actor.wake();
    };
    addEventListener('pointermove', track, true);
    addEventListener('pointerout', track, true);
  }

  add(actor: Actor): void {
    this.#actors.add(actor);
  }

  remove(actor: Actor): void {
    this.#actors.delete(actor);
    this.#awake.delete(actor);
    this.gpu?.release(actor);
  }

  request(actor: Actor): void {
    if (!this.#atlas || !this.#actors.has(actor)) return;
    this.#awake.add(actor);
    if (this.#requested) return;
    this.#requested = true;
    this.clock((now) => {
      const elapsed = Math.min(LONGEST_STEP, (now - (this.#lastFrame ?? now - 16)) / 1000);
      const due = [...this.#awake];
      this.#awake.clear();
      this.#requested = false;
      this.draw(due, elapsed);
      this.#lastFrame = this.#requested ? now : undefined;
    });
  }

  draw(actors: Actor[], elapsed: number): void {
    if (!this.#atlas || this.gpu?.gl.isContextLost()) return;
    const drawn = actors.filter((actor) => actor.advance(elapsed));
    if (drawn.length) this.#atlas.render(drawn);
    for (const actor of drawn) if (actor.moving) actor.wake();
  }
}

// Embeds downloaded separately find each other here. Raise the number when `Actor` or `Gpu` changes.
const SHARED = Symbol.for('sheen-studio.runtime.1');

export function sharedRuntime(): Runtime {
  return ((globalThis as { [SHARED]?: Runtime })[SHARED] ??= new Runtime());
}
