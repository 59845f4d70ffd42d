import { renderTiles, type Tile } from './atlas';
import { createGpu, type Gpu } from './gpu';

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
export interface Runtime {
  /** Calls back at the next frame, with a time in milliseconds. Replace it to drive frames by hand. */
  clock(onFrame: (now: number) => void): unknown;
  /** Those in the document. */
  readonly actors: Set<Actor>;
  readonly gpu?: Gpu;
  request(actor: Actor): void;
  draw(due: Actor[], elapsed: number): void;
}

function createRuntime(): Runtime {
  const actors = new Set<Actor>();
  const awake = new Set<Actor>();
  const gpu = createGpu(() => actors.forEach((actor) => actor.wake()));
  let lastFrame: number | undefined;

  function onFrame(now: number): void {
    const due = [...awake];
    awake.clear();
    runtime.draw(due, Math.min(LONGEST_STEP, (now - (lastFrame ?? now - 16)) / 1000));
    lastFrame = awake.size ? now : undefined;
  }

  const runtime: Runtime = {
    clock: (callback) => requestAnimationFrame(callback),
    actors,
    gpu,
    request(actor) {
      if (!gpu) return;
      if (!awake.size) runtime.clock(onFrame);
      awake.add(actor);
    },
    draw(due, elapsed) {
      if (!gpu || gpu.gl.isContextLost()) return;
      const drawn = due.filter((actor) => actors.has(actor) && actor.advance(elapsed));
      if (drawn.length) renderTiles(gpu, drawn);
      for (const actor of drawn) if (actor.moving) actor.wake();
    },
  };
  return runtime;
}

// Embeds downloaded separately find each other here. Raise the number when `Actor` or `Gpu` changes.
const SHARED = Symbol.for('sheen-studio.runtime.2');

export function sharedRuntime(): Runtime {
  return ((globalThis as { [SHARED]?: Runtime })[SHARED] ??= createRuntime());
}
