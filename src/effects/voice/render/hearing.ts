import type { Frame } from '../../../gl/frame';
import { clamp } from '../../../params/math';
import { Envelope, type Response } from './envelope';
import { audioOf, listenTo, type Listener } from './listener';
import { bandsOfLevel, speechAt } from './speech';

/** Follows the element's `stream`, else its `level`, else the built-in speech. */
export class Hearing {
  readonly envelope = new Envelope();
  #audio?: object;
  #listener?: Listener;
  #time = NaN;

  update(frame: Frame<Response>): void {
    const { time, dt, held, values } = frame;
    // Under reduced motion the inputs are ignored, since following them would be motion.
    const { stream, level } = held && !frame.isScrubbed ? ({} as Frame['inputs']) : frame.inputs;
    const audio = held ? undefined : audioOf(stream);
    if (audio !== this.#audio) {
      this.close();
      this.#audio = audio;
      this.#listener = audio && listenTo(audio);
    }
    const isBuiltIn = level == null && (held || !stream);
    // A stream that has ended, or has no audio, is silence.
    const loudness = stream && !held ? 0 : clamp(Number(level) || 0);
    const signal = isBuiltIn ? speechAt : (at: number) => bandsOfLevel(loudness, at);
    const hasJumped = !(Math.abs(time - dt - this.#time) < 1e-6);
    this.#time = time;
    if (held || hasJumped || (isBuiltIn && !dt)) this.envelope.replay(signal, time, values);
    else if (dt) this.envelope.step(this.#listener?.read() ?? signal(time), dt, values);
  }

  close(): void {
    this.#listener?.close();
  }
}
