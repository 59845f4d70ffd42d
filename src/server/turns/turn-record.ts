import type { TurnEvent } from '../../agent/protocol';
import { Bell } from './bell';
import { isFinal, type Batches, type LoggedEvent } from './turn-log';

export const BATCH_SIZE = 256;

/** One turn's events in memory. A reader holds only its position, so a slow one costs nothing. */
export class TurnRecord {
  readonly news = new Bell();
  ended = false;
  characters = 0;
  readAt = Date.now();
  #events: string[] = [];

  get length(): number {
    return this.#events.length;
  }

  append(event: TurnEvent): void {
    const data = JSON.stringify(event);
    this.#events.push(data);
    this.characters += data.length;
    this.ended = isFinal(event);
    this.news.ring();
  }

  after(id: number): LoggedEvent[] {
    return this.#events.slice(id, id + BATCH_SIZE).map((data) => ({ id: ++id, data }));
  }

  markRead(): void {
    this.readAt = Date.now();
  }

  /** Frees the events, even if a stalled reader still has the record. */
  discard(): void {
    this.#events = [];
  }

  async *follow(afterId: number, heartbeatMs: number): Batches {
    while (!this.ended || afterId < this.length) {
      this.markRead();
      const batch = this.after(afterId);
      afterId += batch.length;
      if (batch.length || !(await this.news.wait(heartbeatMs))) yield batch;
    }
  }
}
