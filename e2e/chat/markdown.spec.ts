import fc from 'fast-check';
import { build } from 'vite';
import { SAMPLE_REPLY } from '../mock/sample-reply';
import { expect, test } from '../support/fixtures';

const LINES = [
  ...['', '', '', 'plain text', '**bold** and *soft* `code`', '柔和 🌈 **注意：**这是', 'a_b_c ~~gone~~ 3~5'],
  ...[
    '# Title',
    '===',
    '---',
    '***',
    '> quote',
    '>',
    '> - in a quote',
    '    indented',
    '\ttabbed',
    ' one in',
  ],
  ...[
    '- item',
    '- item',
    '* star',
    '-',
    '  - nested',
    '  more',
    '- [x] task',
    '1. one',
    '2. two',
    '7) seven',
  ],
  ...[
    '| a | b |\n| - | :-: |',
    '| 1 | 2 |',
    '| 3 | **4** |',
    '| - | - |',
    'x | y',
    '<div>',
    '**open',
    'shut**',
  ],
  ...[
    '```',
    '```js',
    '````',
    '~~~',
    '  ```',
    '/* note',
    '*/ let a = 1;',
    '```json\n{',
    '"a": [',
    ']}',
    '`tick',
  ],
  ...[
    '[ref] and [x][two]',
    '[ref]: https://a.example',
    '[two]: https://b.example',
    '"title"',
    '[ref]: /again',
  ],
  ...['[link](https://c.example/a_(b))', 'https://d.example/x', '![alt](https://e.example/i.png)', 'end\\'],
];
/** How each begins, what it repeats, and how much of it one more token may read again. */
const LONG_BLOCKS = [
  ['', '- an item of a long list\n'],
  ['', '1. an item of a loose list\n\n'],
  ['| a | b |\n| - | - |\n', '| the first cell | the second |\n'],
  ['```js\n', 'let answer = 6 * 7; // again\n'],
  ['1. Steps\n', '   - an item of a nested list\n', 600],
  ['*   Steps\n', '    *   an item, widely indented\n', 600],
  ['- [x] Steps\n', '    - an item of a task\n', 600],
  ['- Steps\n\n', '  A paragraph of an item.\n\n', 600],
  ['- Code\n  ```js\n', '  let answer = 6 * 7; // again\n', 600],
  ['- ', 'One **bold. Sentence** in an item. ', 20_000],
  ['', '> - an item in a quotation\n'],
  ['', '> A paragraph of a quotation.\n>\n'],
  ['> ', 'One **bold. Sentence** in a quotation. ', 20_000],
  ['', 'One of many short paragraphs.\n\n'],
  ['', 'One **bold. Sentence** of a paragraph. ', 4200],
  ['', 'a line of a paragraph\n', 4200],
  ['', 'words and no stop ', 8100],
  ['', '🌈柔', 8100],
];
/** What goes before the first line, and before the others. */
const NESTINGS = [
  ['', ''],
  ['', ''],
  ['> ', '> '],
  ['> > ', '> > '],
  ['- ', '  '],
  ['1.  ', '    '],
  ['- [x] ', '  '],
  ['> 1. - ', '>      '],
];
const run = fc.tuple(fc.constantFrom(...LINES), fc.constantFrom(1, 1, 1, 1, 5));
const chunkedDocument = fc
  .tuple(
    fc.array(run, { minLength: 3, maxLength: 24, size: 'max' }),
    fc.constantFrom('\n', '\n', '\r\n'),
    fc.constantFrom(...NESTINGS),
    fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 6 }),
  )
  .map(([runs, lineEnd, [first, prefix], sizes]) => {
    const text = runs
      .flatMap(([line, count]) => Array(count).fill(line))
      .join('\n')
      .replace(/^.*/gm, (line, at) => (line ? (at ? prefix : first) + line : prefix.trim()))
      .replaceAll('\n', lineEnd);
    const chunks = [];
    for (let at = 0; at < text.length; at += chunks.at(-1).length) {
      chunks.push(text.slice(at, at + sizes[chunks.length % sizes.length]));
    }
    return chunks;
  });

test('the renderer', async ({ page }) => {
  const lib = { entry: 'src/studio/chat/testing/markdown-probe.ts', formats: ['iife'], name: 'unused' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  await page.goto('blank.html');
  await page.addScriptTag({ content: output[0].code });
  // The first code block loads the highlighter.
  await page.evaluate(() => probe.atOnce('```js\n1\n```'));
  const html = (text, ending?) =>
    page.evaluate(([text, ending]) => probe.show([text], ending).innerHTML, [text, ending]);

  await test.step('any chunking gives the DOM of a one-shot render', async () => {
    const documents = fc.sample(chunkedDocument, { seed: 4, numRuns: 1500, unbiased: true });
    documents.push(SAMPLE_REPLY.split(''));
    for (const [head, piece] of LONG_BLOCKS) {
      const text = `${head}${piece.repeat(Math.max(130, 9000 / piece.length))}\n---\n\nThe end.`;
      documents.push(text.match(/.{1,331}/gs));
    }
    const mismatches = await page.evaluate(
      (documents) =>
        documents
          .map((chunks) => ({
            chunks,
            streamed: probe.show(chunks).innerHTML,
            whole: probe.atOnce(chunks.join('')).innerHTML,
          }))
          .filter(({ streamed, whole }) => streamed !== whole)
          .sort((a, b) => a.whole.length - b.whole.length),
      documents,
    );
    expect(mismatches.slice(0, 3), `${mismatches.length} mismatches`).toEqual([]);
  });

  await test.step('an unfinished end shows no markup and no link', async () => {
    for (const [text, shown] of [
      ['so **bold*', '<p>so <strong>bold</strong></p>'],
      ['so **bo', '<p>so <strong>bo</strong></p>'],
      ['so ***both** ', '<p>so <em><strong>both</strong></em></p>'],
      ['so **a *b', '<p>so <strong>a <em>b</em></strong></p>'],
      ['so **', '<p>so </p>'],
      ['so `a*', '<p>so <code>a*</code></p>'],
      ['so ~~no~', '<p>so <del>no</del></p>'],
      ['[a](http://exa', '<p>a</p>'],
      ['see [a', '<p>see a</p>'],
      ['see https://exa', '<p>see https://exa</p>'],
      ['see www.example.co', '<p>see www.example.co</p>'],
      ['[a]\n\n[a]: https://exa', '<p>[a]</p>'],
      ['a_b', '<p>a_b</p>'],
      ['2 * 3 and 2*3', '<p>2 * 3 and 2*3</p>'],
      ['a \ud83c', '<p>a </p>'],
      ['a\n``', '<p>a</p>'],
      ['a\n```gl', '<p>a</p>'],
      ['a\n-', '<p>a</p>'],
      ['a\n\n| x | y |\n| --', '<p>a</p>'],
    ]) {
      expect.soft(await html(text, 'growing'), text).toBe(shown);
    }
    expect(await html('```\na\n``', 'growing')).not.toContain('`');
    expect(await html('[a](http://exa', 'cut')).toBe('<p>a</p>');
  });

  await test.step('no moment of a whole reply shows its markup', async () => {
    const flashes = await page.evaluate((text) => {
      const root = document.createElement('div');
      const stream = new probe.MarkdownStream(root);
      return Array.from(text, (_, end) => (stream.update(text.slice(0, end), 'growing'), root.textContent))
        .filter((shown) => /[`|]|\]\(|## |\*(?! |$)/.test(shown))
        .map((shown) => shown.slice(-30));
    }, SAMPLE_REPLY);
    expect(flashes).toEqual([]);
  });

  await test.step('text reads as its writer meant', async () => {
    expect(await html('**注意：**这是')).toBe('<p><strong>注意：</strong>这是</p>');
    expect(await html('把**“时长”**调到')).toBe('<p>把<strong>“时长”</strong>调到</p>');
    expect(await html('3~5, 7~9')).toBe('<p>3~5, 7~9</p>');
    expect(await html('Array<string>')).toBe('<p>Array&lt;string&gt;</p>');
    expect(await html('a<b>\nc')).toBe('<p>a&lt;b&gt;<br>c</p>');
    expect(await html('5. a')).toBe('<ol start="5"><li><p>a</p></li></ol>');
  });

  await test.step('3,000 levels of nesting are plain text', async () => {
    expect(await html(`${'>'.repeat(3000)} deep`)).toBe(`<p>${'&gt;'.repeat(3000)} deep</p>`);
    expect(await html(`${'- '.repeat(3000)}deep`)).toBe(
      `<p>${'- '.repeat(2000)}</p><p>${'- '.repeat(1000)}deep</p>`,
    );
  });

  await test.step('a token costs the same in a long list, table, fence, paragraph or quotation', async () => {
    for (const [head, piece, mostRead = 300] of LONG_BLOCKS) {
      const text = head + piece.repeat(20_000 / piece.length);
      const read = await page.evaluate((text) => probe.readForOneMore(text), text);
      expect(read, piece).toBeLessThan(mostRead);
    }
  });

  await test.step('a huge paragraph is broken between sentences, and loses nothing', async () => {
    const sentence = 'One **bold. Sentence** of a paragraph. ';
    const shown = await html(sentence.repeat(120));
    const whole = 'One <strong>bold\\. Sentence</strong> of a paragraph\\. ';
    expect(shown).toMatch(new RegExp(`^(<p>(${whole})+</p>){3}$`));
    expect(shown.match(/<strong>/g)).toHaveLength(120);
  });

  await test.step('a comment keeps its colour across lines', async () => {
    const code = await html('```glsl\n/* if\nfor */ vec4 a;\n```');
    expect(code).toContain('<span class="comment">for */ </span><span class="keyword">vec4</span>');
  });
});
