import type { SheenElement } from '../../src/embed/element';
import type { Runtime } from '../../src/gl/runtime';
import { runFloor } from './floor';
import { recordPoses } from './poses';

const PEERS = {
  beam: () => import('border-beam').then(({ BorderBeam }) => BorderBeam),
  orb: () => import('thinking-orbs').then(({ ThinkingOrb }) => ThinkingOrb),
  metal: () => import('metal-fx').then(({ MetalFx }) => MetalFx),
  liquidMetal: () => import('@paper-design/shaders-react').then(({ LiquidMetal }) => LiquidMetal),
};

const grid = document.body.appendChild(document.createElement('main'));
document.body.style.cssText = 'margin:0;background:#0a0a0b;color:#eee;font:14px sans-serif';
grid.style.cssText = 'display:flex;flex-wrap:wrap;align-items:start;gap:18px 28px;padding:20px';

// Some peers skip frames, so frames in which anything was drawn are counted as well.
let hasDrawn = false;
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const { drawArrays } = prototype;
  prototype.drawArrays = function (...args) {
    hasDrawn = true;
    drawArrays.apply(this, args);
  };
}

let [contexts, framesAsked] = [0, 0];
for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
  const { getContext } = prototype;
  Reflect.set(prototype, 'getContext', function (this: unknown, ...args: [string]) {
    if (args[0].startsWith('webgl')) contexts++;
    return Reflect.apply(getContext, this, args);
  });
}

const runtime = (): Runtime | undefined => Reflect.get(globalThis, Symbol.for('sheen-studio.runtime.2'));
const canvases = () => [...grid.children].map((element) => element.shadowRoot!.querySelector('canvas')!);
let now = 0;

const scene = {
  /** Each frame then moves our effects on by `step` ms. */
  async showOurs(ids: string[], html: string, step: number) {
    await Promise.all(
      ids.map((id) => import(/* @vite-ignore */ new URL(`../embed/${id}.js`, location.href).href)),
    );
    grid.innerHTML = html;
    if (!html) return;
    runtime()!.clock = (onFrame) => {
      framesAsked++;
      requestAnimationFrame(() => onFrame((now += step)));
    };
    // The first frame waits for an observer to see the elements.
    await scene.play(2);
  },

  async play(frames: number) {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return frames;
  },

  async framesAskedFor(frames: number) {
    const before = framesAsked;
    await scene.play(frames);
    return framesAsked - before;
  },

  /** Canvas pixels over what the first effect wraps. Its margin is left out, since that does not grow with it. */
  pixels() {
    const [element, canvas] = [grid.firstElementChild!, canvases()[0]!];
    const { width, height } = (element.firstElementChild ?? element).getBoundingClientRect();
    return width * height * (canvas.width / canvas.getBoundingClientRect().width) ** 2;
  },

  drawAll() {
    const hasInk = (canvas: HTMLCanvasElement) =>
      canvas.width &&
      canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    const drawn = [...grid.children].filter((element) => hasInk((element as SheenElement).draw())).length;
    return { contexts, drawn };
  },

  async showPeer(name: keyof typeof PEERS, count: number, props: object, childStyle?: object) {
    const [{ createElement }, { createRoot }, Peer] = await Promise.all([
      import('react'),
      import('react-dom/client'),
      PEERS[name](),
    ]);
    const child = childStyle && createElement('div', { style: childStyle });
    createRoot(grid).render(
      Array.from({ length: count }, (_, key) => createElement(Peer, { key, ...props }, child)),
    );
  },

  /** Stops our effects, and draws a trivial shader on their canvases instead. Gooey's buttons can go on moving. */
  async switchToFloor(framesOfButtons?: number) {
    const moveButtons = framesOfButtons
      ? await recordPoses([...grid.querySelectorAll('button')], framesOfButtons)
      : undefined;
    runtime()!.clock = () => {};
    for (const animation of document.getAnimations()) animation.cancel();
    runFloor(canvases(), moveButtons);
  },

  /** The frames painted within a stretch of time. */
  async countFrames(milliseconds: number) {
    const end = performance.now() + milliseconds;
    let [shown, drawn] = [0, 0];
    while (performance.now() < end) {
      hasDrawn = false;
      await new Promise(requestAnimationFrame);
      shown++;
      if (hasDrawn) drawn++;
    }
    return drawn || shown;
  },
};

declare global {
  interface Window {
    scene: typeof scene;
  }
}
window.scene = scene;
