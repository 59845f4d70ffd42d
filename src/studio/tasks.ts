// Ways to split work, so that no one task holds up the page.
import { shallowRef } from 'vue';

const SLICE = 100;

/** Lets input and painting through. Unlike a timer, it is not slowed down in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Turns true a task from now. It gates the part of a component that may follow the rest. */
export function useNextTask() {
  const hasCome = shallowRef(false);
  void nextTask().then(() => (hasCome.value = true));
  return hasCome;
}

/** The first slice is done before this returns. */
export async function eachInSlices<T>(items: readonly T[], use: (item: T) => unknown): Promise<void> {
  for (const [at, item] of items.entries()) {
    if (at && at % SLICE === 0) await nextTask();
    use(item);
  }
}
