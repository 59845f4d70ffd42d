import { between, minus, plus, type Point } from './geometry';

const STEP = 1 / 120;
/** The loosest spring has forgotten where it started after this many seconds. */
const MEMORY = 4;

export interface Tuning {
  /** Radians a second. */
  frequency: number;
  /** 1 does not overshoot. */
  damping: number;
  /** Seconds by which each drop of the tail lags. */
  lag: number;
}

/** A mass that chases a child, with two drops that chase the mass. */
export class Spring {
  position: Point = [0, 0];
  velocity: Point = [0, 0];
  drops: Point[] = [];
  #target?: Point;

  settle(target: Point): void {
    this.position = this.#target = target;
    this.velocity = [0, 0];
    this.drops = [target, target];
  }

  #step(target: Point, dt: number, { frequency, damping, lag }: Tuning): void {
    const pulled = plus(this.velocity, minus(target, this.position), frequency * frequency * dt);
    this.velocity = plus(pulled, this.velocity, -2 * damping * frequency * dt);
    let leader = (this.position = plus(this.position, this.velocity, dt));
    this.drops = this.drops.map((drop) => (leader = between(leader, drop, Math.exp(-dt / lag))));
  }

  /** True until it has come to rest. */
  follow(target: Point, dt: number, tuning: Tuning): boolean {
    const from = this.#target;
    // While time stands still, a child that the page moves must not leave its liquid behind.
    if (!from || (!dt && Math.hypot(...minus(from, target)))) this.settle(target);
    else {
      const steps = Math.ceil(dt / STEP);
      for (let step = 1; step <= steps; step++)
        this.#step(between(from, target, step / steps), dt / steps, tuning);
      this.#target = target;
    }
    const isMoving =
      Math.hypot(...this.velocity, ...minus(this.position, target), ...minus(this.drops[1]!, target)) > 0.3;
    if (!isMoving) this.settle(target);
    return isMoving;
  }

  /** The state at `time` of having followed `path` all along. */
  replay(path: (time: number) => Point, time: number, tuning: Tuning): void {
    const steps = Math.ceil(Math.min(MEMORY, time) / STEP);
    this.settle(path(time - steps * STEP));
    for (let left = steps; left-- > 0;) this.#step((this.#target = path(time - left * STEP)), STEP, tuning);
  }
}
