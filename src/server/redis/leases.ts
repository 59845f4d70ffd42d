import type { Redis } from './connection';
import { nodeKey } from './turn-streams';

/** Each node keeps renewing a key, so the others can tell that it lives. */
export class Leases {
  #answers = new Map<string, Promise<boolean>>();

  constructor(
    private redis: Redis,
    private leaseMs: number,
  ) {}

  async renew(node: string): Promise<void> {
    await this.redis.send('SET', nodeKey(node), '', 'PX', this.leaseMs).catch(() => {});
  }

  /** All of a node's followers share one recent answer. False while Redis is away. */
  isHeld(node: string): Promise<boolean> {
    if (!this.#answers.has(node)) {
      const answer = this.redis.send('EXISTS', nodeKey(node)).then(Boolean, () => false);
      this.#answers.set(node, answer);
      void answer.then(() => setTimeout(() => this.#answers.delete(node), this.leaseMs / 8));
    }
    return this.#answers.get(node)!;
  }
}
