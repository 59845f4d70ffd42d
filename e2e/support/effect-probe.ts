/** Runs in the page, before any effect: a clock that is stepped by hand, and counts of what WebGL makes. */
export function installProbe() {
  const made = { contexts: 0, textures: 0, programs: 0, frames: 0 };
  const runtime = () => globalThis[Symbol.for('sheen-studio.runtime.2')];

  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (type, options) {
      const context = getContext.call(this, type, options);
      if (context && type.startsWith('webgl')) made.contexts++;
      return context;
    };
  }
  const counted = { createTexture: 1, deleteTexture: -1, createProgram: 1, deleteProgram: -1 };
  for (const [method, change] of Object.entries(counted)) {
    const original = WebGL2RenderingContext.prototype[method];
    WebGL2RenderingContext.prototype[method] = function (...args) {
      made[method.endsWith('Texture') ? 'textures' : 'programs'] += change;
      return original.apply(this, args);
    };
  }
  const nativeFrame = requestAnimationFrame.bind(globalThis);
  globalThis.requestAnimationFrame = (callback) => (made.frames++, nativeFrame(callback));

  let pending;
  let now = 0;
  const probe = {
    made,
    runtime,
    /** Lets observers report, without counting as a frame that an effect asked for. */
    async settle(frames = 3) {
      while (frames--) await new Promise((resolve) => nativeFrame(() => setTimeout(resolve)));
    },
    async framesAskedFor() {
      const before = made.frames;
      await probe.settle(5);
      return made.frames - before;
    },
    takeClock() {
      runtime().clock = (onFrame) => (pending = onFrame);
      // Otherwise a slow machine leaves bakes for a later task, which stepped frames never reach.
      performance.now = () => 0;
    },
    step(milliseconds = 16, times = 1) {
      while (times--) {
        const onFrame = pending;
        pending = undefined;
        onFrame?.((now += milliseconds));
      }
    },
    pixels(element) {
      const canvas = element.shadowRoot.querySelector('canvas');
      if (!canvas.width) return new Uint8ClampedArray();
      return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    },
    /** Total alpha, in whole pixels' worth. */
    ink: (element) =>
      probe.pixels(element).reduce((sum, value, at) => (at % 4 === 3 ? sum + value : sum), 0) / 255,
    fingerprint(element) {
      const words = new Uint32Array(probe.pixels(element).buffer);
      return words.reduce(
        (hash, word) => (Math.imul(hash ^ word, 16777619) + (hash >>> 15)) | 0,
        words.length,
      );
    },
    /** Summed difference between two pictures of one size, premultiplied. */
    distance(a, b) {
      let sum = 0;
      for (let at = 0; at < a.length; at++) sum += Math.abs(a[at] * a[at | 3] - b[at] * b[at | 3]) / 255;
      return sum;
    },
  };
  globalThis.probe = probe;
}
