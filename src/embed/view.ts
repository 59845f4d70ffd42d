import type { Frame } from '../gl/frame';
import type { EffectRenderer } from '../gl/renderer';
import { sharedRuntime, type Actor } from '../gl/runtime';
import type { Values } from '../params/spec';
import { createFitter } from './fit';
import { measure } from './measure';
import { createPainter } from './paint';
import type { Settings } from './settings';
import { hasLightText, reducedMotion, watchAppearance } from './watch';

export interface View {
  wake(): void;
  drawNow(): void;
  dispose(): void;
}

/** One element's effect while it is in the document: when it draws, where, and with what. */
export function createView(
  element: HTMLElement,
  effect: EffectRenderer,
  frame: Frame<Values & Settings>,
): View {
  const runtime = sharedRuntime();
  const connection = new AbortController();
  const { signal } = connection;
  const { canvas } = frame;
  const fitCanvas = createFitter(frame);
  let isVisible = false;
  let isStale = true;
  let isPageDark: boolean;
  let prefersStill: boolean;

  const wake = () => isVisible && runtime.request(actor);
  const renderer = effect.create({ element, signal, wake });
  const actor: Actor = {
    canvas,
    wake,
    paint: createPainter(element, effect.stockCore, renderer, frame),
    advance(elapsed) {
      if (!isVisible && !frame.isAwaited) return false;
      if (isStale) readSurroundings();
      if (!frame.width || !frame.height) {
        canvas.width = 0;
        return false;
      }
      const { theme, motion, time, pixelRatio, paused } = frame.values;
      frame.isDark = theme === 'auto' ? isPageDark : theme === 'dark';
      frame.density = pixelRatio || devicePixelRatio;
      frame.isScrubbed = time >= 0;
      frame.held = frame.isScrubbed || (motion === 'auto' ? prefersStill : motion === 'reduced');
      frame.begin(elapsed, !frame.held && !paused);
      if (frame.held) frame.seek(frame.isScrubbed ? time : effect.stillTime);
      fitCanvas(renderer.prepare(frame));
      return true;
    },
    get moving() {
      return frame.easing || (frame.isPlaying && !renderer.resting?.(frame));
    },
  };

  function readSurroundings(): void {
    const { wraps } = effect;
    const child = typeof wraps === 'string' ? element.querySelector(wraps) : element.firstElementChild;
    Object.assign(frame, measure(element, wraps && child instanceof HTMLElement ? child : element));
    isPageDark = hasLightText(canvas);
    prefersStill = reducedMotion().matches;
    isStale = false;
    renderer.remeasure?.();
  }

  const visibility = new IntersectionObserver(
    (entries) => {
      isVisible = entries.at(-1)!.isIntersecting;
      wake();
    },
    { rootMargin: '64px' },
  );
  visibility.observe(element);
  watchAppearance(element, canvas, signal, () => {
    isStale = true;
    wake();
  });
  runtime.actors.add(actor);

  return {
    wake,
    drawNow() {
      isStale = frame.isAwaited = true;
      runtime.draw([actor], 0);
      frame.isAwaited = false;
    },
    dispose() {
      connection.abort();
      visibility.disconnect();
      runtime.actors.delete(actor);
    },
  };
}
