import { radiiOf } from '../../../gl/radii';

/** Moves the origin to the middle of a client rect. A turned box's rect is too large, but its middle is right. */
export function centreOn(context: CanvasRenderingContext2D, rect: DOMRect, angle: number): void {
  context.translate(rect.x + rect.width / 2, rect.y + rect.height / 2);
  context.rotate(angle);
}

/** An element's border box, in client coordinates. */
export interface Box {
  width: number;
  height: number;
  /** Its rounded outline, drawn in by `inset` px. */
  outline(inset?: number): Path2D;
}

export function boxOf(element: HTMLElement, style: CSSStyleDeclaration, angle: number): Box {
  const rect = element.getBoundingClientRect();
  const [width, height] = angle ? [element.offsetWidth, element.offsetHeight] : [rect.width, rect.height];
  const place = new DOMMatrix()
    .translate(rect.x + rect.width / 2, rect.y + rect.height / 2)
    .rotate((angle * 180) / Math.PI);
  return {
    width,
    height,
    outline(inset = 0) {
      const radii = radiiOf(style, width, height).map((radius) => Math.max(0, radius - inset));
      const [local, placed] = [new Path2D(), new Path2D()];
      local.roundRect(inset - width / 2, inset - height / 2, width - 2 * inset, height - 2 * inset, radii);
      placed.addPath(local, place);
      return placed;
    },
  };
}
