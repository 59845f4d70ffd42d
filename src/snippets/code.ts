import type { EffectId } from '../effects/registry';
import { attributeName, toAttributes } from '../params/attributes';
import type { Look } from '../params/look';
import type { Value } from '../params/spec';
import { html, jsx, stringLiteral, templateLiteral, vue } from './dialects';
import { exampleOf, type Example, type SnippetOptions } from './example';
import { moduleFileName } from './install';
import { writeMarkup } from './markup';

export const CODE_FORMATS = ['html', 'vue', 'react'] as const;
export type CodeFormat = (typeof CODE_FORMATS)[number];

export const componentName = (id: EffectId) => `Sheen${id[0]!.toUpperCase()}${id.slice(1)}`;

/** The custom element round its content, without the script that defines it. */
export function elementHtml(
  id: EffectId,
  { props, style, children }: Omit<Example, 'theme'>,
  depth = 0,
): string {
  return writeMarkup({ tag: `sheen-${id}`, attributes: toAttributes(props), style, children }, html, depth);
}

function expression(value: Exclude<Value, string>): string {
  return typeof value === 'object' ? `[${value.map(stringLiteral).join(', ')}]` : String(value);
}

function preamble(id: EffectId, entry: string, { props }: Example): string {
  const core = props.core ? `\n\nconst core = ${templateLiteral(props.core as string)};` : '';
  return `import { ${componentName(id)} } from 'sheen-studio/${entry}';${core}`;
}

const WRITERS: Record<CodeFormat, (id: EffectId, example: Example) => string> = {
  html: (id, example) =>
    `<script type="module" src="./${moduleFileName(id)}"></script>\n\n${elementHtml(id, example)}\n`,

  vue(id, example) {
    const props = Object.entries(example.props).map(([key, value]) => {
      if (key === 'core') return ':core="core"';
      const name = attributeName(key);
      return typeof value === 'string' ? vue.attribute(name, value) : `:${name}="${expression(value)}"`;
    });
    const markup = writeMarkup({ ...example, tag: componentName(id) }, vue, 1, props);
    return `<script setup>\n${preamble(id, 'vue', example)}\n</script>\n\n<template>\n${markup}\n</template>\n`;
  },

  react(id, example) {
    const props = Object.entries(example.props).map(([key, value]) => {
      if (key === 'core') return 'core={core}';
      return typeof value === 'string' ? jsx.attribute(key, value) : `${key}={${expression(value)}}`;
    });
    const markup = writeMarkup({ ...example, tag: componentName(id) }, jsx, 2, props);
    const name = componentName(id).replace('Sheen', 'My');
    return `${preamble(id, 'react', example)}\n\nexport default function ${name}() {\n  return (\n${markup}\n  );\n}\n`;
  },
};

/** A look as code to paste: an HTML fragment, a Vue single-file component or a React component. It always plays. */
export function codeFor(look: Look<EffectId>, format: CodeFormat, options?: SnippetOptions): string {
  return WRITERS[format](look.effect, exampleOf(look, options));
}
