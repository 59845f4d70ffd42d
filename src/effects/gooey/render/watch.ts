const EVENTS = [
  'transitionrun',
  'animationstart',
  'pointerover',
  'pointerout',
  'focusin',
  'focusout',
  'input',
  'change',
];
const THRESHOLDS = Array.from({ length: 400 }, (_, at) => at / 399);

/** Calls back when something inside the host may have changed. */
export function watchContent(host: HTMLElement, signal: AbortSignal, onChange: () => void): void {
  const mutations = new MutationObserver(onChange);
  mutations.observe(host, { attributes: true, childList: true, subtree: true });
  signal.addEventListener('abort', () => mutations.disconnect());
  for (const type of EVENTS) host.addEventListener(type, onChange, { signal, capture: true });
}

/**
 * No event tells of `animate()`, or of a rule that starts to apply. So while a child rests, an observer
 * watches its overlap with a box just inside it, which any move or change of size alters.
 */
export function watchPlace(
  host: HTMLElement,
  child: Element,
  zoom: number,
  onMove: () => void,
): IntersectionObserver {
  const insets = () => {
    const [outer, inner] = [host.getBoundingClientRect(), child.getBoundingClientRect()];
    return [
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
      inner.left - outer.left,
    ];
  };
  const resting = insets();
  const observer = new IntersectionObserver(
    () => insets().some((inset, side) => Math.abs(inset - resting[side]!) > 0.05) && onMove(),
    {
      root: host,
      rootMargin: resting.map((inset) => `${-Math.floor(inset / zoom + 1)}px`).join(' '),
      threshold: THRESHOLDS,
    },
  );
  observer.observe(child);
  return observer;
}
