import type { Dialect } from './markup';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const entity = (character: string) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

/** Braces too, since HTML is often pasted into a template. */
export const escapeText = (text: string) => text.replace(/[&<>{\r\n]/g, entity);
/** A `<` means nothing inside quotes, and a core is full of them, so only one that starts a tag is escaped. */
const escapeValue = (value: string) => value.replace(/[&"\r]|<(?=[a-z/!?])/gi, entity);

/** Keeps JavaScript from ending the script element that holds it. Valid inside any string. */
export const inScript = (source: string) => source.replace(/<(?=\/?script|!--)/gi, '\\x3c');

export function stringLiteral(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'");
  return `'${inScript(escaped)}'`;
}

export function templateLiteral(text: string): string {
  return '`' + inScript(text.replace(/[\\`]|\$(?=\{)/g, '\\$&').replaceAll('\r', '\\r')) + '`';
}

export const html: Dialect = {
  closesItself: false,
  text: escapeText,
  attribute: (name, value) => `${name}="${escapeValue(value)}"`,
  style: (declarations) => [
    'style="',
    declarations.map(([name, value]) => `${name}: ${escapeValue(value)};`),
    '"',
  ],
};

export const vue: Dialect = { ...html, closesItself: true };

const camelCase = (name: string) => name.replace(/-[a-z]/g, (pair) => pair[1]!.toUpperCase());
const REACT_NAMES: Record<string, string> = { class: 'className', for: 'htmlFor', tabindex: 'tabIndex' };

export const jsx: Dialect = {
  closesItself: true,
  text: (text) => (/[&<>{}"'\p{Cc}\u2028\u2029]/u.test(text) ? `{${stringLiteral(text)}}` : text),
  attribute(name, value) {
    const prop = REACT_NAMES[name] ?? (/^(aria|data)-/.test(name) ? name : camelCase(name));
    if (prop === 'tabIndex') return `${prop}={${Number(value)}}`;
    return /[&"<\\\p{Cc}]/u.test(value) ? `${prop}={${stringLiteral(value)}}` : `${prop}="${value}"`;
  },
  style: (declarations) => [
    'style={{ ',
    declarations.map(([name, value]) => `${camelCase(name)}: ${stringLiteral(value)},`),
    ' }}',
  ],
};
