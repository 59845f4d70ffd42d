import type { MarkupNode } from '../../effects/guide';
import { effects, type EffectId } from '../../effects/registry';
import type { SheenElement } from '../../embed/element';
import { toAttributes } from '../../params/attributes';
import type { Host } from '../../params/host';
import type { Values } from '../../params/spec';

function toDom(node: MarkupNode | string): Node | string {
  if (typeof node === 'string') return node;
  const element = document.createElement(node.tag);
  // An example's picture does not exist here.
  const { src, ...attributes } = node.attributes ?? {};
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const [name, value] of Object.entries(node.style ?? {})) element.style.setProperty(name, value);
  element.append(...(node.children ?? []).map(toDom));
  return element;
}

/** Lends the effect around its example content, in the document but out of sight. */
export function withSpecimen<Result>(
  id: EffectId,
  values: Values,
  host: Host,
  use: (element: SheenElement) => Result,
): Result {
  const children = effects[id].guide.content(values, host, 'dark');
  const holder = toDom({
    tag: 'div',
    attributes: { inert: '' },
    style: { position: 'fixed', top: '0', left: '-10000px', width: 'max-content' },
    children: [{ tag: `sheen-${id}`, attributes: { ...toAttributes(values), theme: 'dark' }, children }],
  }) as HTMLElement;
  try {
    return use(document.body.appendChild(holder).firstElementChild as SheenElement);
  } finally {
    holder.remove();
  }
}
