import { CodeBlock } from './code-block';
import type { Rendering } from './render';

/** Where the open part of a reply begins: after `block`, and after `part` within the block that follows. */
export interface Frontier {
  block?: Node;
  part?: Node;
}

/** The element that holds a block's items, rows or lines. */
export function partsOf(block: Node): Node {
  return CodeBlock.of(block)?.lines ?? (block.nodeName === 'TABLE' ? block.lastChild! : block);
}

export const nodeAfter = (parent: Node, previous?: Node) =>
  previous ? previous.nextSibling : parent.firstChild;

function isSameKind(shown: Node, wanted: Node): boolean {
  if (shown.nodeName !== wanted.nodeName) return false;
  if (!(shown instanceof Element && wanted instanceof Element)) return true;
  const hasNone = !shown.hasAttributes() && !wanted.hasAttributes();
  return hasNone || shown.cloneNode().isEqualNode(wanted.cloneNode());
}

/** Makes what follows the frontier match the rendering, and leaves alone every node that already does. */
export function patchDom(root: Element, { block, part }: Frontier, { root: wanted, code }: Rendering): void {
  function patchChildren(parent: Node, shown: ChildNode | null, next: Node | null): void {
    while (next) {
      const node = next;
      next = node.nextSibling;
      if (shown && patchNode(shown, node)) shown = shown.nextSibling;
      else {
        parent.insertBefore(adopt(node), shown);
        if (shown) shown = remove(shown);
      }
    }
    while (shown) shown = remove(shown);
  }

  function patchNode(shown: Node, node: Node): boolean {
    const token = code.get(node);
    if (token) return CodeBlock.of(shown)?.update(token) ?? false;
    if (!isSameKind(shown, node)) return false;
    if (shown instanceof Text) {
      const text = node.nodeValue!;
      // Replacing the text would drop a selection in it; appending does not.
      if (!text.startsWith(shown.data)) shown.data = text;
      else if (text.length > shown.length) shown.appendData(text.slice(shown.length));
    } else patchChildren(shown, shown.firstChild, node.firstChild);
    return true;
  }

  function adopt(node: Node): Node {
    if (code.has(node)) return new CodeBlock(code.get(node)!).element;
    if (code.size && node instanceof Element) {
      for (const place of node.querySelectorAll('pre')) place.replaceWith(adopt(place));
    }
    return node;
  }

  let shown = nodeAfter(root, block);
  let next = wanted.firstChild;
  if (part && shown && next) {
    const token = code.get(next);
    if (token) CodeBlock.of(shown)!.update(token, part);
    else patchChildren(partsOf(shown), part.nextSibling, partsOf(next).firstChild);
    [shown, next] = [shown.nextSibling, next.nextSibling];
  }
  patchChildren(root, shown, next);
}

function remove(node: ChildNode): ChildNode | null {
  const next = node.nextSibling;
  node.remove();
  return next;
}
