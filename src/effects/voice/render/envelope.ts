import { BANDS, type Bands } from './speech';

export type Response = Record<'sensitivity' | 'threshold' | 'attack' | 'release' | 'gravity', number>;

const REPLAY_STEP = 1 / 60;
/** Longer than the slowest release or fall. */
const REPLAY_STEPS = 330;
const FALL = 3.2;
const FASTEST_THROW = 1.1;

/** Turns raw loudness into smooth motion. */
export class Envelope {
  /** Each band, 0 to 1, after the gate, attack and release. */
  levels = BANDS.map(() => 0);
  /** The same for a sheet, which a rising level throws up and gravity brings back. */
  heights = [...this.levels];
  #speeds = [...this.levels];

  step(bands: Bands, dt: number, { sensitivity, threshold, attack, release, gravity }: Response): void {
    const loudest = Math.max(...bands);
    const gate = loudest > threshold ? 1 - threshold / loudest : 0;
    const compress = (raw: number) => 1 - Math.exp(-raw * gate * sensitivity * 1.7);
    for (const band of BANDS) {
      // A share of the loudest band keeps a pure tone from lifting one lobe alone.
      const target = 0.85 * compress(bands[band]!) + 0.15 * compress(loudest);
      const before = this.levels[band]!;
      // Attack and release are the times to cover 95% of the way.
      const level = target + (before - target) * Math.exp((-3 * dt) / (target > before ? attack : release));
      const speed = this.#speeds[band]! - FALL * gravity * dt;
      const flying = this.heights[band]! + speed * dt;
      this.levels[band] = level;
      this.heights[band] = Math.max(flying, level);
      this.#speeds[band] =
        flying > level
          ? speed
          : Math.min(FASTEST_THROW * Math.sqrt(gravity), Math.max(0, level - before) / dt / 2);
    }
  }

  /** Forgets the past, and runs the last few seconds of `signal` up to `time`. */
  replay(signal: (time: number) => Bands, time: number, response: Response): void {
    for (const state of [this.levels, this.heights, this.#speeds]) state.fill(0);
    // Steps lie on a fixed grid, so that neighbouring moments share a history and do not jitter.
    const last = Math.floor(time / REPLAY_STEP);
    for (let at = last - REPLAY_STEPS; at <= last; at++)
      this.step(signal(at * REPLAY_STEP), REPLAY_STEP, response);
    const rest = time - last * REPLAY_STEP;
    if (rest > 1e-6) this.step(signal(time), rest, response);
  }
}
