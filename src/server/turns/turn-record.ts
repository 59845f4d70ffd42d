import type { TurnEvent } from '../../agent/protocol';
import { Bell } from './bell';
import { isFinal, type Batches } from './turn-log';

export const BATCH_SIZE = 256;

/** One turn's events in memory. A reader holds only its position, so a slow one costs nothing. */
export class TurnRecord {
  ended = false;
  characters = 0;
  readAt = Date.now();
  #events: string[] = [];
  #bell = new Bell();

  /** Whatever comes after the final event is dropped. */
  append(event: TurnEvent): void {
    if (this.ended) return;
    const data = JSON.stringify(event);
    this.#events.push(data);
    this.characters += data.length;
    this.ended = isFinal(event);
    this.#bell.ring();
  }

  /** Frees the events, even if a stalled reader still has the record. */
  discard(): void {
    this.#events = [];
  }

  /** A `copy` is not a person reading, so it does not keep the turn alive. */
  async *follow(afterId: number, heartbeatMs: number, { copy = false } = {}): Batches {
    while (!this.ended || afterId < this.#events.length) {
      if (!copy) this.readAt = Date.now();
      const ready = this.#events.slice(afterId, afterId + BATCH_SIZE);
      if (ready.length) yield ready.map((data) => ({ id: ++afterId, data }));
      else if (!(await this.#bell.wait(heartbeatMs))) yield [];
    }
  }
}
