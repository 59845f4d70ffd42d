/** `layOut` for an effect that wraps nothing. */
export function inlineSquare(root: ShadowRoot): (values: { size: number }) => void {
  const sheet = new CSSStyleSheet();
  let shown: number;
  root.adoptedStyleSheets.push(sheet);
  return ({ size }) => {
    if (size === shown) return;
    shown = size;
    sheet.replaceSync(
      `:host{display:inline-block;vertical-align:middle;flex:none;width:${size}px;height:${size}px}`,
    );
  };
}
