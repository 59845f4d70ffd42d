import type { Frame } from '../../../gl/frame';
import { clamp } from '../../../params/math';
import type { ValuesOf } from '../../../params/spec';
import type { spec } from '../spec';
import { easeOut, LOOP_MARK, loopedAt, loopLength, revealedAt, turnAt } from '../timeline';

export type ImageFrame = Frame<ValuesOf<typeof spec>>;
type Status = 'loading' | 'loaded' | 'failed';

/** Seconds. */
const FADE = 0.25;

const sourceOf = (image: HTMLImageElement | null) => image?.getAttribute('src') || image?.srcset || '';

function statusOf(image: HTMLImageElement | null): Status {
  if (!image?.complete || !(sourceOf(image) || image.currentSrc)) return 'loading';
  return image.naturalWidth ? 'loaded' : 'failed';
}

/** 0 to 1, from a number or text such as "0.4" or "40%". Undefined leaves the reveal to the load. */
function readProgress(input: unknown): number | undefined {
  const text = String(input);
  const share = parseFloat(text) / (text.includes('%') ? 100 : 1);
  return isNaN(share) ? undefined : clamp(share);
}

/** Decides how much of the picture shows. */
export class Reveal {
  /** 0 is the loader alone, and 1 the picture alone. */
  amount = 0;
  /** The loader fades in over an old picture, and away from one that failed. */
  opacity = 1;
  status: Status = 'loading';
  isLooping = false;

  #element: HTMLElement;
  #source = '';
  #waited = 0;
  #played = 0;
  #turn = 0;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  get isOver(): boolean {
    return this.amount === 1 || (this.status === 'failed' && !this.opacity);
  }

  step(frame: ImageFrame, image: HTMLImageElement | null): void {
    const wasOver = this.isOver;
    const source = sourceOf(image);
    if (source !== this.#source) {
      // The loader is showing already while a first picture is awaited, and that wait counts.
      if (this.amount || wasOver) this.#waited = this.opacity = 0;
      this.#played = 0;
      this.#source = source;
    }
    this.status = statusOf(image);
    this.isLooping = source.endsWith(LOOP_MARK);
    // A new picture that is there already must be covered at once, or it would be seen before its reveal.
    const isInstant = this.status === 'loaded' || !frame.isPlaying;
    const fade = isInstant ? 1 : frame.dt / FADE;
    this.opacity = clamp(this.opacity + (this.status === 'failed' ? -fade : fade));
    const amount = this.#amountNow(frame);
    this.amount = this.status === 'loaded' ? amount : 0;
    if (this.amount === 1 && !wasOver) this.#announce('revealed');
  }

  #announce(type: string): void {
    // After the frame, so that a listener may remove or change the element.
    queueMicrotask(() => this.#element.dispatchEvent(new Event(type)));
  }

  #amountNow(frame: ImageFrame): number {
    const { values } = frame;
    const isLoaded = this.status === 'loaded';
    const progress = readProgress(frame.inputs.progress);
    if (progress !== undefined) {
      const eased = frame.ease('progress', isLoaded ? progress : 0, 0.2);
      this.#played = eased;
      return eased;
    }

    if (this.isLooping) {
      const length = loopLength(values);
      const time = frame.phase('loop', 1 / length) * length;
      const turn = turnAt(values, time);
      if (turn > this.#turn && !frame.held) this.#announce('covered');
      this.#turn = turn;
      return loopedAt(values, time);
    }
    if (frame.isScrubbed) return revealedAt(values, frame.time);

    this.#waited += frame.dt;
    // Reduced motion and a pause must not keep a picture from its reader.
    if (isLoaded && (frame.held || (values.paused && !this.#played))) this.#played = 1;
    else if (isLoaded && this.#waited >= values.revealDelay) this.#played += frame.dt / values.revealDuration;
    return easeOut(this.#played);
  }
}
