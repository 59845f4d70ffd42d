import type { Host, MarkupNode } from '../../src/effects/guide';
import { effects, type EffectId } from '../../src/effects/registry';
import { toAttributes } from '../../src/params/attributes';
import { defaultsOf, type Values } from '../../src/params/spec';

const escape = (text: string) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

function toHtml(node: MarkupNode | string): string {
  if (typeof node === 'string') return escape(node);
  const style = Object.entries(node.style ?? {}).map((declaration) => declaration.join(':'));
  const attributes = Object.entries({ ...node.attributes, style: style.join(';') });
  const opening = [node.tag, ...attributes.map(([name, value]) => `${name}="${escape(value)}"`)].join(' ');
  return `<${opening}>${(node.children ?? []).map(toHtml).join('')}</${node.tag}>`;
}

/** An effect's element around its guide's example content, on dark. */
export function effectMarkup(id: EffectId, changed: Values = {}, hostChanges: Partial<Host> = {}): string {
  const { spec, guide } = effects[id];
  const values = { ...defaultsOf(spec), ...changed };
  const children = guide.content(values, { ...guide.host(values), ...hostChanges }, 'dark');
  return toHtml({ tag: `sheen-${id}`, attributes: toAttributes({ theme: 'dark', ...changed }), children });
}
