import { paintIcon } from './paint-icon';
import { paintText } from './paint-text';
import { boxOf, centreOn, type Box } from './placement';

const INSET_RING = /^(.+) 0px 0px 0px ([\d.]+)px inset$/;

const depthOf = (node: Node) => (node instanceof Element && Number(getComputedStyle(node).zIndex)) || 0;
const angleOf = ({ rotate }: CSSStyleDeclaration) =>
  (parseFloat(rotate) || 0) * (rotate.endsWith('rad') ? 1 : Math.PI / 180);

/**
 * Paints laid-out DOM on a canvas whose coordinates are the client's. It knows the CSS that sample hosts
 * use: fills, inset rings, corners, clipping, opacity, turns, text, icons and pictures. The usual way, a
 * picture of a `foreignObject`, would need every font and style inlined, and a decode for each frame.
 */
export class DomPainter {
  #context: CanvasRenderingContext2D;
  /** Without the host, only effects and the pictures that they act on are painted. */
  #withHost: boolean;
  #rasters = new WeakMap<HTMLImageElement, { key: string; canvas: HTMLCanvasElement }>();

  constructor(context: CanvasRenderingContext2D, withHost: boolean) {
    this.#context = context;
    this.#withHost = withHost;
  }

  paint(element: Element, outerAngle = 0): void {
    const context = this.#context;
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.visibility !== 'visible' || style.opacity === '0') return;
    context.save();
    context.globalAlpha *= +style.opacity;
    const angle = outerAngle + angleOf(style);
    if (element instanceof HTMLElement) this.#paintElement(element, style, angle);
    else if (element instanceof SVGSVGElement && this.#withHost) paintIcon(context, element, angle);
    context.restore();
  }

  #paintElement(element: HTMLElement, style: CSSStyleDeclaration, angle: number): void {
    const box = boxOf(element, style, angle);
    if (this.#withHost) this.#paintSurface(box, style);
    // A picture is always cut to its corners, though WebKit calls its overflow visible.
    const isPicture = element instanceof HTMLImageElement;
    if (isPicture || style.overflowX !== 'visible') this.#context.clip(box.outline());
    if (isPicture) return this.#paintPicture(element, box, style, angle);

    const effect = element.shadowRoot?.querySelector('canvas');
    const isUnder = effect && depthOf(effect.parentElement!) < 0;
    if (isUnder) this.#paintEffect(effect);
    for (const child of [...element.childNodes].sort((a, b) => depthOf(a) - depthOf(b))) {
      if (child instanceof Element) this.paint(child, angle);
      else if (child instanceof Text && this.#withHost) paintText(this.#context, child, style, angle);
    }
    if (effect && !isUnder) this.#paintEffect(effect);
  }

  #paintSurface(box: Box, { backgroundColor, boxShadow }: CSSStyleDeclaration): void {
    const context = this.#context;
    if (!/^rgba.*, 0\)$/.test(backgroundColor)) {
      context.fillStyle = backgroundColor;
      context.fill(box.outline());
    }
    const [, color, width] = INSET_RING.exec(boxShadow) ?? [];
    if (!color) return;
    context.strokeStyle = color;
    context.lineWidth = Number(width);
    context.stroke(box.outline(context.lineWidth / 2));
  }

  /** It is fitted once, since a drawing or a large photo is dear to scale for every frame. */
  #paintPicture(image: HTMLImageElement, box: Box, { objectFit }: CSSStyleDeclaration, angle: number): void {
    const context = this.#context;
    if (!image.naturalWidth) return;
    const scale = context.getTransform().a;
    const [width, height] = [Math.ceil(box.width * scale), Math.ceil(box.height * scale)];
    const key = `${width} ${height} ${image.src}`;
    if (this.#rasters.get(image)?.key !== key) {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const fit = objectFit === 'contain' ? Math.min : Math.max;
      const zoom = fit(width / image.naturalWidth, height / image.naturalHeight);
      const [across, down] = [image.naturalWidth * zoom, image.naturalHeight * zoom];
      const raster = canvas.getContext('2d')!;
      raster.imageSmoothingQuality = 'high';
      raster.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
      this.#rasters.set(image, { key, canvas });
    }
    centreOn(context, image.getBoundingClientRect(), angle);
    context.drawImage(
      this.#rasters.get(image)!.canvas,
      -box.width / 2,
      -box.height / 2,
      box.width,
      box.height,
    );
  }

  /** On whole pixels, so that the effect's own are copied and not resampled. */
  #paintEffect(canvas: HTMLCanvasElement): void {
    const context = this.#context;
    if (!canvas.width) return;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const { a: scale, e, f } = context.getTransform();
    const [left, top, across, down] = [x * scale + e, y * scale + f, width * scale, height * scale].map(
      Math.round,
    );
    context.save();
    context.resetTransform();
    context.drawImage(canvas, left!, top!, across!, down!);
    context.restore();
  }
}
