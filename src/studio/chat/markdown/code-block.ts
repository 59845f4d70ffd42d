import type { Tokens } from 'marked';
import { CONFIRMED_MS, copyText } from '../../../ui/clipboard';
import { appendChild, childAfter, removeAfter } from './groups';
import type { highlightLine } from './highlight';
import { addFold } from './json-folds';

interface Line {
  text: string;
  /** The line that opened a comment or string which is still open after this one. */
  carry: string;
}

let highlight: typeof highlightLine | undefined;
const blocks = new WeakMap<Node, CodeBlock>();
const drawn = new WeakMap<Node, Line>();

const languageOf = ({ lang = '' }: Tokens.Code) => /^[\w+#-]{1,20}/.exec(lang)?.[0].toLowerCase() ?? '';

function append<Tag extends keyof HTMLElementTagNameMap>(parent: Node, tag: Tag, text = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/** A code block with one element a line, so that a new line lays out and paints alone. */
export class CodeBlock {
  readonly element = document.createElement('figure');
  readonly lines: HTMLElement;
  readonly #language: string;

  static of = (node: Node) => blocks.get(node);

  constructor(token: Tokens.Code) {
    this.#language = languageOf(token);
    const caption = append(this.element, 'figcaption');
    append(caption, 'span', this.#language || 'text');
    const copy = append(caption, 'button', 'Copy');
    copy.type = 'button';
    copy.addEventListener('click', () => this.#copy(copy));
    this.lines = append(append(this.element, 'pre'), 'code');
    blocks.set(this.element, this);
    this.update(token);

    if (highlight || !this.#language) return;
    import('./highlight').then(
      ({ highlightLine }) => {
        highlight = highlightLine;
        const texts = this.#texts();
        for (const line of this.#allLines()) drawn.delete(line);
        this.#show(texts);
      },
      // Plain code reads well enough, and the next block tries again.
      () => {},
    );
  }

  /** Shows the token's lines after the line `settled`. False if it needs a block of its own. */
  update(token: Tokens.Code, settled?: Node): boolean {
    if (languageOf(token) !== this.#language) return false;
    this.#show(token.text.replace(/\n$/, '').split('\n'), settled);
    return true;
  }

  #allLines() {
    return [...this.lines.querySelectorAll('.line')];
  }

  #texts(): string[] {
    return this.#allLines().map((line) => drawn.get(line)!.text);
  }

  #show(texts: string[], previous?: Node): void {
    for (const text of texts) {
      const carry = previous ? drawn.get(previous)!.carry : '';
      const line =
        (childAfter(this.lines, previous) as HTMLElement | null) ??
        appendChild(this.lines, Object.assign(document.createElement('span'), { className: 'line' }));
      if (drawn.get(line)?.text !== text) drawn.set(line, { text, carry: this.#draw(line, text, carry) });
      previous = line;
    }
    removeAfter(this.lines, previous);
  }

  #draw(line: HTMLElement, text: string, carry: string): string {
    const { pieces, carry: next } = highlight?.(text, this.#language, carry) ?? { pieces: [{ text }], carry };
    line.replaceChildren();
    for (const { text, kind } of pieces) {
      if (kind) append(line, 'span', text).className = kind;
      else line.append(text);
    }
    // An empty block has no height, and a selection across it would lose the blank line.
    if (!text) append(line, 'br');
    if (this.#language.startsWith('json')) addFold(line, text);
    return next;
  }

  async #copy(button: HTMLElement): Promise<void> {
    await copyText(this.#texts().join('\n'));
    button.textContent = 'Copied';
    setTimeout(() => (button.textContent = 'Copy'), CONFIRMED_MS);
  }
}
