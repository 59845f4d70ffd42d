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
  // Nothing loads or runs in a document with no window. It is a new one each time, since a document
  // tells every iterator that the sanitiser ever left on it about each change.
  const root = document.implementation.createHTMLDocument().createElement('div');
  root.innerHTML = dialect
    .parser(tokens)
    .replaceAll('>\n', '>')
    .replaceAll('<a href=', '<a target="_blank" rel="noopener noreferrer" href=');
  purifier.sanitize(root);
  for (const cell of root.querySelectorAll('th:nth-child(4)')) cell.closest('table')!.className = 'wide';
  const places = root.querySelectorAll('pre');
  return { root, code: new Map(codeTokens(tokens).map((token, index) => [places[index]!, token])) };
}

export function renderPlain(text: string): Rendering {
  const root = document.createElement('div');
  root.appendChild(document.createElement('p')).textContent = text;
  return { root, code: new Map() };
}
