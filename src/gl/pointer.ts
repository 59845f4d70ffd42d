import type { Frame } from './frame';

/** In client coordinates. */
let pointer: [number, number] | undefined;

function track({ type, clientX, clientY, relatedTarget }: PointerEvent): void {
  if (type === 'pointermove') pointer = [clientX, clientY];
  else if (!relatedTarget) pointer = undefined;
}

/** Call it before `pointerOf`. All callers share one listener. */
export function trackPointer(): void {
  for (const type of ['pointermove', 'pointerout'] as const) addEventListener(type, track, true);
}

/** In px from the host's centre. There is none while it is off the page, or the frame is held or paused. */
export function pointerOf({ canvas, view, isPlaying }: Frame<unknown>): [number, number] | undefined {
  if (!pointer || !isPlaying) return;
  const { left, top, width } = canvas.getBoundingClientRect();
  const zoom = width / view[2] || 1;
  return [view[0] + (pointer[0] - left) / zoom, view[1] + (pointer[1] - top) / zoom];
}
