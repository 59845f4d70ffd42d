const CORNERS = ['TopLeft', 'TopRight', 'BottomRight', 'BottomLeft'] as const;

/** Radii as the browser draws them: percentages resolved, and all shrunk together until they fit. */
export function radiiOf(style: CSSStyleDeclaration, width: number, height: number): number[] {
  const shorter = Math.min(width, height);
  const radii = CORNERS.map((corner) => {
    const text = style[`border${corner}Radius`];
    return (parseFloat(text) || 0) * (text.includes('%') ? shorter / 100 : 1);
  });
  const fits = radii.map((radius, at) => (at % 2 ? height : width) / (radius + radii[(at + 1) % 4]! || 1e-9));
  return radii.map((radius) => radius * Math.min(1, ...fits));
}
