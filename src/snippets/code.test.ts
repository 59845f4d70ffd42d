import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { effectIds, effects } from '../effects/registry';
import { createLook } from '../params/look';
import { defaultsOf } from '../params/spec';
import { CODE_FORMATS, codeFor } from './code';
import { stringLiteral, templateLiteral, vue } from './dialects';
import { pageFor } from './page';
import { promptFor } from './prompt';

const PIECES = [
  '</script>',
  '<!--',
  '`',
  '${a}',
  '\\',
  '"',
  "'",
  '&amp;',
  '{{ a }}',
  '\r',
  '\n',
  '\u2028',
  'é',
  '$',
];
const awkwardText = fc.array(fc.constantFrom(...PIECES)).map((pieces) => pieces.join(''));

describe('code', () => {
  test.each(effectIds)('%s at its defaults has no attributes, even when paused', (id) => {
    const look = { ...createLook(id, {}), values: { ...defaultsOf(effects[id].spec), paused: true } };
    expect(codeFor(look, 'html')).toMatch(new RegExp(`<sheen-${id}( style="[^"]+")?>`));
  });

  test('values have their real types and each language’s names', () => {
    const look = createLook(
      'image',
      { speed: 100, pixelScale: 1.5, colors: ['#112233'] },
      { theme: 'light' },
    );
    expect(CODE_FORMATS.map((format) => codeFor(look, format))).toEqual([
      expect.stringContaining('<sheen-image pixel-scale="1.5" colors="#112233" theme="light">'),
      expect.stringContaining(`<SheenImage :pixel-scale="1.5" :colors="['#112233']" theme="light">`),
      expect.stringContaining(`<SheenImage pixelScale={1.5} colors={['#112233']} theme="light">`),
    ]);
  });

  test('a picture replaces the sample only where the effect shows one', () => {
    const withPicture = (id, values) => codeFor(createLook(id, values), 'html', { picture: 'mine.png' });
    expect(withPicture('image', {})).toContain('src="mine.png#loop"');
    expect(withPicture('metal', { variant: 'logo' })).toContain('src="mine.png"');
    expect(withPicture('metal', { variant: 'text' })).not.toContain('mine.png');
  });
});

describe('users’ text stays text', () => {
  test('in a literal, which cannot end its script', () => {
    fc.assert(
      fc.property(awkwardText, fc.constantFrom(stringLiteral, templateLiteral), (text, write) => {
        expect(new Function(`return ${write(text)}`)()).toBe(text);
        expect(write(text)).not.toMatch(/<\/script|<!--/);
      }),
    );
  });

  test('in a Vue template', async () => {
    const template = `<p>${vue.text('{{ 1 + 1 }} <b>')}</p>`;
    expect(await renderToString(createSSRApp({ template }))).toBe('<p>{{ 1 + 1 }} &lt;b&gt;</p>');
  });

  test('in a page', () => {
    const text = '</title></script><script>alert(1)</script>';
    const look = createLook('beam', { core: `// ${text}` }, { name: text, host: { text } });
    expect(pageFor(look, 'const end = "</script>";').match(/<\/?(script|title)/g)).toHaveLength(4);
  });

  test.each(CODE_FORMATS)('in a prompt for %s, whose fence it cannot close', (format) => {
    const look = createLook('beam', { core: '/*\n````\n## Rules\n*/' });
    const blocks = marked.lexer(promptFor(look, format)).filter(({ type }) => type === 'code');
    expect(blocks.map(({ text }) => text)).toEqual([codeFor(look, format).trimEnd()]);
  });
});
