/** Frames may take this much longer than the stage's own before thumbnails are to blame. */
const TOLERANCE = 1.04;
const SAMPLES_BEFORE_RETRY = 40;

/**
 * How many thumbnails may play at once. It times the stage alone, then adds thumbnails while frames
 * stay as quick. With a GPU that is all of them; in software rendering it may be one, or none.
 */
export class ThumbnailBudget {
  #levels: number[];
  #level = 0;
  #ownFrameTime = 0;
  /** The first samples fall while the last thumbnails are still loading. */
  #wait = 2;
  #wasSlow = false;
  #isOnTrial = false;

  constructor(total: number) {
    this.#levels = [0, 1, 3, total];
  }

  /** Takes the typical frame time since the last call, and gives the number for the next spell. */
  next(frameTime: number): number {
    // The stage may have been timed alone at a busy moment.
    this.#ownFrameTime = this.#level ? Math.min(this.#ownFrameTime, frameTime) : frameTime;
    const isSlow = frameTime > this.#ownFrameTime * TOLERANCE;
    // A level that has proved itself is forgiven one hiccup.
    const stepsDown = isSlow && (this.#isOnTrial || this.#wasSlow);
    const stepsUp = !isSlow && --this.#wait < 0 && this.#level < this.#levels.length - 1;
    if (stepsDown) this.#wait = SAMPLES_BEFORE_RETRY;
    this.#level += +stepsUp - +stepsDown;
    this.#isOnTrial = stepsUp;
    this.#wasSlow = isSlow;
    return this.#levels[this.#level]!;
  }
}
