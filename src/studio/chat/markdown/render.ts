import createPurifier from 'dompurify';
import type { Token, Tokens } from 'marked';
import { dialect } from './dialect';

const purifier = createPurifier();
purifier.setConfig({
  ALLOWED_TAGS:
    'div p br hr h1 h2 h3 h4 h5 h6 blockquote ul ol li table thead tbody tr th td pre code em strong del a'.split(
      ' ',
    ),
  ALLOWED_ATTR: ['href', 'title', 'start', 'align', 'target', 'rel'],
  ADD_URI_SAFE_ATTR: ['start', 'align', 'target', 'rel'],
  ALLOWED_URI_REGEXP: /^https?:\/\//i,
  ALLOW_ARIA_ATTR: false,
  ALLOW_DATA_ATTR: false,
  IN_PLACE: true,
});

/** A document with no window: nothing in it loads or runs. */
const inert = document.implementation.createHTMLDocument();

export interface Rendering {
  /** One child for each block, with no white space between blocks. */
  root: Element;
  /** What belongs in each `<pre>`. */
  code: Map<Node, Tokens.Code>;
}

function codeTokens(tokens: readonly Token[]): Tokens.Code[] {
  return tokens.flatMap((token) => {
    if (token.type === 'code') return token as Tokens.Code;
    if (token.type === 'list') return codeTokens(token.items);
    return token.type === 'list_item' || token.type === 'blockquote' ? codeTokens(token.tokens ?? []) : [];
  });
}

export function render(tokens: Token[]): Rendering {
  const root = inert.createElement('div');
  root.innerHTML = dialect
    .parser(tokens)
    .replaceAll('>\n', '>')
    .replaceAll('<a href=', '<a target="_blank" rel="noopener noreferrer" href=');
  purifier.sanitize(root);
  const places = root.getElementsByTagName('pre');
  return { root, code: new Map(codeTokens(tokens).map((token, index) => [places[index]!, token])) };
}

export function renderPlain(text: string): Rendering {
  const root = inert.createElement('div');
  root.appendChild(inert.createElement('p')).textContent = text;
  return { root, code: new Map() };
}
