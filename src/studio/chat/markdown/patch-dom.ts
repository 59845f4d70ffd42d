import { CodeBlock } from './code-block';
import { appendChild, childAfter, removeAfter } from './groups';
import type { Rendering } from './render';

/** Where the open part of a reply begins: the last settled child of the root, then of the block after it, and so on down. */
export type Frontier = readonly (Node | undefined)[];

/** The element that holds a block's items, rows, lines or blocks. */
export function partsOf(block: Node): Node {
  return CodeBlock.of(block)?.lines ?? (block.nodeName === 'TABLE' ? block.lastChild! : block);
}

function isSameKind(shown: Node, wanted: Node): boolean {
  if (shown.nodeName !== wanted.nodeName) return false;
  if (!(shown instanceof Element && wanted instanceof Element)) return true;
  const hasNone = !shown.hasAttributes() && !wanted.hasAttributes();
  return hasNone || shown.cloneNode().isEqualNode(wanted.cloneNode());
}

/** Makes what follows the frontier match the rendering, and leaves alone every node that already does. */
export function patchDom(root: Element, frontier: Frontier, { root: wanted, code }: Rendering): void {
  /** Gives the children of `parent` after `previous` the shape of `first` and its siblings. */
  function patchChildren(parent: Node, previous: Node | undefined, first: Node | null): void {
    for (let node = first; node; node = node.nextSibling) {
      const shown = childAfter(parent, previous);
      if (!shown) previous = appendChild(parent, create(node));
      else if (patchNode(shown, node)) previous = shown;
      else shown.replaceWith((previous = create(node)));
    }
    removeAfter(parent, previous);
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
    } else patchChildren(shown, undefined, node.firstChild);
    return true;
  }

  function create(node: Node): Node {
    const token = code.get(node);
    if (token) return new CodeBlock(token).element;
    const copy = document.importNode(node);
    patchChildren(copy, undefined, node.firstChild);
    return copy;
  }

  function patchOpen(parent: Node, [settled, ...deeper]: Frontier, first: Node | null): void {
    const shown = childAfter(parent, settled);
    if (!deeper.length || !shown || !first) return patchChildren(parent, settled, first);
    const token = code.get(first);
    if (token) CodeBlock.of(shown)!.update(token, deeper[0]);
    else patchOpen(partsOf(shown), deeper, partsOf(first).firstChild);
    patchChildren(parent, shown, first.nextSibling);
  }

  patchOpen(root, frontier, wanted.firstChild);
}
