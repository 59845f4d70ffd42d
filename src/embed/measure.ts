const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
  radii: number[];
}

/** Radii as the browser draws them: percentages resolved, and all shrunk together until they fit. */
export function fitRadii(declared: readonly string[], width: number, height: number): number[] {
  const shorter = Math.min(width, height);
  const radii = declared.map((text) => (parseFloat(text) || 0) * (text.includes('%') ? shorter / 100 : 1));
  const fits = radii.map((radius, at) => (at % 2 ? height : width) / (radius + radii[(at + 1) % 4]! || 1e-9));
  return radii.map((radius) => radius * Math.min(1, ...fits));
}

/** The box of `target` within `element`, which may be the same, whatever transforms are about. */
export function measure(element: HTMLElement, target: HTMLElement): Box {
  const [outer, inner] = [element.getBoundingClientRect(), target.getBoundingClientRect()];
  // Offsets are rounded to whole px. A client rect is finer, but is trusted only where they agree.
  const finer = (whole: number, fine: number) => (Math.abs(fine - whole) < 1 ? fine : whole);
  const width = finer(target.offsetWidth, inner.width);
  const height = finer(target.offsetHeight, inner.height);
  const isOwn = target === element;
  const style = getComputedStyle(target);
  const declared = CORNERS.map((corner) => style.getPropertyValue(`border-${corner}-radius`));
  return {
    left: isOwn ? -element.clientLeft : finer(target.offsetLeft, inner.left - outer.left),
    top: isOwn ? -element.clientTop : finer(target.offsetTop, inner.top - outer.top),
    width,
    height,
    radii: fitRadii(declared, width, height),
  };
}
