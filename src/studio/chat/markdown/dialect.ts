import { Marked, type Tokens } from 'marked';
import { breakIn, LONGEST } from './long-paragraph';

/** Deeper than anyone writes, and far short of the depth at which marked overflows its stack. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){16}/;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const BOLD = /^\*\*([^\s*](?:[^*\n]*[^\s*])?)\*\*(?!\*)/;

// A tokenizer answers `undefined` for "not this kind", and `false` for "as marked would".
const never = () => undefined;
const unlessTooDeep = (source: string) => (TOO_DEEP.test(source) ? undefined : false);

/** GitHub's Markdown without raw HTML, images or links other than http(s). */
export const dialect = new Marked({
  breaks: true,
  tokenizer: {
    html: never,
    tag: never,
    blockquote: unlessTooDeep,
    list: unlessTooDeep,
    // The last rule before marked's paragraph, which reads some lines differently once it is overridden.
    lheading(source) {
      const [start = ''] = this.rules.block.paragraph.exec(source.slice(0, LONGEST)) ?? [];
      const end = breakIn(start);
      return end ? (this.paragraph(source.slice(0, end)) as never) : false;
    },
    // "3~5, 7~9" is two ranges.
    del: (source) => (source.startsWith('~~') ? false : undefined),
    // CommonMark wants a space beside punctuation ("**注意：**这是"), and these scripts have none.
    emStrong(source, masked, previous = '') {
      const length = BOLD.exec(masked.slice(-source.length))?.[0].length;
      if (!length || !CJK.test(previous + source.slice(0, length + 1))) return false;
      const text = source.slice(2, length - 2);
      return { type: 'strong', raw: source.slice(0, length), text, tokens: this.lexer.inlineTokens(text) };
    },
  },
  renderer: {
    image({ tokens }) {
      return this.parser.parseInline(tokens);
    },
    link({ href, tokens }) {
      return /^https?:\/\//i.test(href) ? false : this.parser.parseInline(tokens);
    },
    checkbox: () => '',
    // Tight and loose items look alike, so that a later blank line never rewrites the items above it.
    listitem({ tokens, task, checked }) {
      const blocks = tokens.map((token) => (token.type === 'text' ? { ...token, type: 'paragraph' } : token));
      const html = this.parser.parse(blocks as Tokens.Generic[]);
      return `<li>${task ? html.replace('<p>', checked ? '<p>☑ ' : '<p>☐ ') : html}</li>`;
    },
    // Code reaches the page as text, never as HTML: this only marks its place.
    code: () => '<pre></pre>',
  },
});
