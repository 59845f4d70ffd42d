/** Calls back when the element's box, corners, content, text colour or screen density may have changed. */
export function watchAppearance(
  element: HTMLElement,
  themeProbe: Element,
  signal: AbortSignal,
  onChange: () => void,
): void {
  const sizes = new ResizeObserver(onChange);
  const mutations = new MutationObserver((records) => {
    if (records.some(({ target }) => target === element)) observe();
    onChange();
  });
  const stop = () => {
    sizes.disconnect();
    mutations.disconnect();
  };
  const observe = () => {
    const child = element.firstElementChild;
    stop();
    sizes.observe(element);
    mutations.observe(element, { childList: true, characterData: true, subtree: true });
    if (!child) return;
    sizes.observe(child, { box: 'border-box' });
    mutations.observe(child, { attributeFilter: ['class', 'style'] });
  };
  observe();
  signal.addEventListener('abort', stop);

  const watchDensity = () =>
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watchDensity();
        onChange();
      },
      { once: true, signal },
    );
  watchDensity();
  reducedMotion().addEventListener('change', onChange, { signal });
  // The probe has a short colour transition, which is the only event that an inherited colour gives.
  for (const target of [element, themeProbe]) target.addEventListener('transitionend', onChange, { signal });
}

export const reducedMotion = () => matchMedia('(prefers-reduced-motion:reduce)');

/** Light text means a dark page, however the page switches its theme. The probe's colour is in Oklab. */
export function hasLightText(themeProbe: Element): boolean {
  return parseFloat(getComputedStyle(themeProbe).color.slice('oklab('.length)) > 0.6;
}
