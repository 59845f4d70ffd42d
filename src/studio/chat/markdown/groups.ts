// The browser lays out and paints every child of an element that grows. So the children after the first
// few go into groups, which CSS containment lets it skip. These functions treat the groups as not there.

const GROUP_SIZE = 50;
const HOLDERS = /^(DIV|BLOCKQUOTE|UL|OL|LI|TBODY|CODE)$/;

const isGroup = (node: Node | null): node is Element => node instanceof Element && node.className === 'group';

/** The child of `parent` after `previous`, or its first. */
export function childAfter(parent: Node, previous?: Node): ChildNode | null {
  const holder = previous?.parentNode ?? null;
  const next = previous
    ? (previous.nextSibling ?? (isGroup(holder) ? holder.nextSibling : null))
    : parent.firstChild;
  return isGroup(next) ? next.firstChild : next;
}

export function appendChild<Child extends Node>(parent: Node, child: Child): Child {
  const last = parent.lastChild;
  if (isGroup(last) && last.childNodes.length < GROUP_SIZE) return last.appendChild(child);
  if (!HOLDERS.test(parent.nodeName) || parent.childNodes.length < GROUP_SIZE)
    return parent.appendChild(child);
  const group = Object.assign(document.createElement('div'), { className: 'group', role: 'none' });
  return parent.appendChild(group).appendChild(child);
}

/** Removes the children after `previous`, or all of them. */
export function removeAfter(parent: Node, previous?: Node): void {
  for (let child; (child = childAfter(parent, previous));) {
    const holder = child.parentNode;
    child.remove();
    if (isGroup(holder) && !holder.firstChild) holder.remove();
  }
}
