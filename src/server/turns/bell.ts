/** Lets any number of readers sleep until there is news. */
export class Bell {
  #sleepers = new Set<(rang: boolean) => void>();

  ring(): void {
    for (const wake of this.#sleepers) wake(true);
  }

  /** False if the time ran out first. */
  wait(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      const wake = (rang: boolean) => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve(rang);
      };
      const timer = setTimeout(wake, ms, false);
      this.#sleepers.add(wake);
    });
  }
}
