/** `sizeCss` for an effect that wraps nothing. */
export const inlineSquare = (size: number) =>
  `:host{display:inline-block;vertical-align:middle;flex:none;width:${size}px;height:${size}px}`;
