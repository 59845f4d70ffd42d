import { radiiOf } from '../gl/radii';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
  radii: number[];
}

/** The box of `target` within `element`, which may be the same, whatever transforms are about. */
export function measure(element: HTMLElement, target: HTMLElement): Box {
  const [outer, inner] = [element.getBoundingClientRect(), target.getBoundingClientRect()];
  // Offsets are rounded to whole px. A client rect is finer, but is trusted only where they agree.
  const finer = (whole: number, fine: number) => (Math.abs(fine - whole) < 1 ? fine : whole);
  const width = finer(target.offsetWidth, inner.width);
  const height = finer(target.offsetHeight, inner.height);
  const isOwn = target === element;
  return {
    left: isOwn ? -element.clientLeft : finer(target.offsetLeft, inner.left - outer.left),
    top: isOwn ? -element.clientTop : finer(target.offsetTop, inner.top - outer.top),
    width,
    height,
    radii: radiiOf(getComputedStyle(target), width, height),
  };
}
