import { centreOn } from './placement';

function pathOf(shape: SVGGraphicsElement): Path2D {
  const read = (name: string) => shape.getAttribute(name) ?? '0';
  const { x, y, width, height } = shape.getBBox();
  const path = new Path2D();
  switch (shape.localName) {
    case 'path':
      return new Path2D(read('d'));
    case 'line':
      return new Path2D(`M${read('x1')} ${read('y1')} ${read('x2')} ${read('y2')}`);
    case 'polyline':
      return new Path2D(`M${read('points')}`);
    case 'polygon':
      return new Path2D(`M${read('points')}z`);
    case 'rect':
      path.roundRect(x, y, width, height, +read('rx'));
      return path;
    default:
      path.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
      return path;
  }
}

/** An inline SVG in one ink. Its shapes are one path, so that a translucent icon is no darker where they cross. */
export function paintIcon(context: CanvasRenderingContext2D, svg: SVGSVGElement, angle: number): void {
  const shapes = [...svg.querySelectorAll('*')].filter((shape) => shape instanceof SVGGeometryElement);
  if (!shapes[0]) return;
  const path = new Path2D();
  for (const shape of shapes) path.addPath(pathOf(shape));
  const { fill, fillRule, stroke, strokeWidth, strokeLinecap, strokeLinejoin } = getComputedStyle(shapes[0]);
  const { width, height } = getComputedStyle(svg);
  // WebKit's `getScreenCTM` leaves out the turns of CSS.
  centreOn(context, svg.getBoundingClientRect(), angle);
  context.translate(-parseFloat(width) / 2, -parseFloat(height) / 2);
  const { a, b, c, d, e, f } = shapes[0].getCTM()!;
  context.transform(a, b, c, d, e, f);
  if (fill !== 'none') {
    context.fillStyle = fill;
    context.fill(path, fillRule as CanvasFillRule);
  }
  if (stroke === 'none') return;
  context.strokeStyle = stroke;
  context.lineWidth = parseFloat(strokeWidth);
  context.lineCap = strokeLinecap as CanvasLineCap;
  context.lineJoin = strokeLinejoin as CanvasLineJoin;
  context.stroke(path);
}
