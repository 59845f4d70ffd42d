import type { Links, Token } from 'marked';
import { dialect } from './dialect';
import { childAfter } from './groups';
import { partsOf, patchDom, type Frontier } from './patch-dom';
import { render, renderPlain } from './render';
import { isFence, settle } from './settle';
import { closeOpenSpans, withoutUndecidedEnd } from './unfinished';

/** More text may come; or none will, though it broke off; or it is all there. */
export type Progress = 'growing' | 'cut' | 'whole';

/** Marked reads these by what came long before: a quoted tab, and an underline or bare marker in an item. */
const READ_IN_CONTEXT = /> *\t|^[ >]* (?:[=-]+|[+*]|\d+[.)])[ \t]*$/m;

function lastLeaf(tokens: readonly Token[]): Token | undefined {
  const last = tokens.at(-1);
  if (last?.type === 'list') return lastLeaf(last.items);
  return last?.type === 'list_item' || last?.type === 'blockquote' ? lastLeaf(last.tokens ?? []) : last;
}

/** Shows a growing Markdown text in `root`, at a cost that follows the new text and not the whole. */
export class MarkdownStream {
  #seen = 0;
  /** The source of everything after the frontier. */
  #open = '';
  #frontier: Frontier = [];
  #definitions: Links = {};
  #insideFence = false;

  constructor(private readonly root: Element) {}

  /** How many characters the next update must read again. */
  get openLength(): number {
    return this.#open.length;
  }

  /** `text` is the whole text so far, and begins with the last one. */
  update(text: string, progress: Progress): void {
    // A last CR may be half of a CRLF.
    const end = progress === 'growing' && text.endsWith('\r') ? text.length - 1 : text.length;
    this.#open += text.slice(this.#seen, end).replace(/\r\n?/g, '\n');
    const isFirst = this.#seen === 0;
    this.#seen = end;
    try {
      this.#draw(progress);
      if (progress !== 'growing' && !isFirst && this.#dependsOnWhole(text)) {
        new MarkdownStream(this.root).update(text, progress);
      }
    } catch (fault) {
      // Nesting can still overflow marked's stack: Firefox calls that an InternalError.
      if (!(fault instanceof Error && /^(Range|Internal)Error$/.test(fault.name))) throw fault;
      patchDom(this.root, [], renderPlain(text.slice(0, end)));
      [this.#open, this.#seen, this.#frontier] = ['', 0, []];
    }
  }

  /** A definition can make a link of settled text. */
  #dependsOnWhole(text: string): boolean {
    return Object.keys(this.#definitions).length > 0 || READ_IN_CONTEXT.test(text);
  }

  #draw(progress: Progress): void {
    const source = progress === 'growing' ? withoutUndecidedEnd(this.#open, this.#insideFence) : this.#open;
    const lexer = new dialect.Lexer(dialect.defaults);
    const { tokens } = lexer;
    Object.assign(tokens.links, this.#definitions);
    lexer.blockTokens(source, tokens);

    const leaf = lastLeaf(tokens);
    this.#insideFence = isFence(leaf) && !/\n\s*(```|~~~)[`~\s]*$/.test(leaf.raw);
    const isInText = leaf && /^(paragraph|text|heading|table)$/.test(leaf.type);
    const growing = progress !== 'whole' && isInText && lexer.inlineQueue.findLast(({ src }) => src);
    if (growing) growing.src = closeOpenSpans(growing.src);
    // With nothing more to read, this only works through the queue of inline text.
    lexer.lex('');

    patchDom(this.root, this.#frontier, render(tokens));
    this.#definitions = tokens.links;
    if (progress === 'growing') this.#advance(source, tokens);
  }

  #advance(source: string, tokens: Token[]): void {
    const { counts, rest } = settle(source, tokens);
    const frontier = [...this.#frontier];
    let parent: Node = this.root;
    counts.forEach((count, depth) => {
      if (depth) parent = partsOf(childAfter(parent, frontier[depth - 1])!);
      for (let done = 0; done < count; done++) frontier[depth] = childAfter(parent, frontier[depth])!;
      if (count) frontier.length = depth + 1;
    });
    this.#frontier = frontier;
    this.#open = rest + this.#open.slice(source.length);
  }
}
