import { effects, type EffectId } from '../effects/registry';
import type { Look } from '../params/look';
import { elementHtml } from './code';
import { escapeText, inScript } from './dialects';
import { exampleOf, type SnippetOptions } from './example';

const PAGE_COLORS = {
  dark: { background: '#0a0a0b', ink: '#ededf0' },
  light: { background: '#f4f4f5', ink: '#1b1b1e' },
};

export interface PageOptions extends SnippetOptions {
  /** A hex colour for the page. */
  backdrop?: string;
  /** `@font-face` rules with their files inlined, and the `font-family` that names them. */
  fonts?: { faces: string; family: string };
}

/** A whole page that runs from disk and asks for nothing. `moduleSource` is the text of `embed/<id>.js`. */
export function pageFor(look: Look<EffectId>, moduleSource: string, options: PageOptions = {}): string {
  const example = exampleOf(look, options);
  const { background, ink } = PAGE_COLORS[example.theme];
  const { faces = '', family = 'system-ui, sans-serif' } = options.fonts ?? {};
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeText(look.name || effects[look.effect].guide.label)}</title>
    <link rel="icon" href="data:," />
    <style>
      body {
        display: grid;
        place-items: center;
        min-height: 100vh;
        margin: 0;
        background: ${options.backdrop || background};
        color: ${ink};
        color-scheme: ${example.theme};
        font: 15px / 1.5 ${family};
      }
      button {
        font: inherit;
      }${faces && `\n      ${faces}`}
    </style>
  </head>
  <body>
${elementHtml(look.effect, example, 2)}
    <script type="module">
${inScript(moduleSource.trim())}
    </script>
  </body>
</html>
`;
}
