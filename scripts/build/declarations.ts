import type { ElementApi } from '../../src/effects/api';
import { effects, type EffectId } from '../../src/effects/registry';
import { describeAccepted } from '../../src/params/apply-patch';
import { describeCondition } from '../../src/params/conditions';
import type { Param } from '../../src/params/spec';
import { componentName } from '../../src/snippets/code';

// Written as text, not by the compiler, so that an editor shows each prop's hint, range and default.

export const COMMON_TYPES = `export interface CommonProps {
  /** \`auto\` follows the text colour around the element. */
  theme?: 'auto' | 'dark' | 'light';
  /** \`auto\` shows a still frame to those who prefer reduced motion. */
  motion?: 'auto' | 'full' | 'reduced';
  /** Holds the frame at this many seconds. */
  time?: number;
  /** Canvas pixels to a CSS pixel, in place of the screen's. */
  pixelRatio?: number;
}

export interface SheenElement extends HTMLElement {
  /** Seconds played. Elements that are given the same value run in step. */
  currentTime: number;
  /** Draws at once, even off screen, and returns the canvas, which may extend past the element. */
  draw(): HTMLCanvasElement;
}
`;

function typeOf(param: Param): string {
  if (param.kind === 'choice') return param.options.map((option) => JSON.stringify(option)).join(' | ');
  const types = { range: 'number', toggle: 'boolean', colors: 'readonly string[]' };
  return param.kind in types ? types[param.kind as keyof typeof types] : 'string';
}

const member = (comment: string, declaration: string) => `  /** ${comment} */\n  ${declaration};\n`;

function paramMember(id: EffectId, key: string, param: Param): string {
  const { hint, unit } = effects[id].guide.params[key]!;
  const sentences = [
    hint,
    `Takes ${describeAccepted(param)}${unit ? ` (${unit})` : ''}.`,
    param.when && `Applies when ${describeCondition(param.when)}.`,
    `@default ${JSON.stringify(param.default)}`,
  ];
  return member(sentences.filter(Boolean).join(' '), `${key}?: ${typeOf(param)}`);
}

/** The text of the `.d.ts` beside each of an effect's three modules. */
export function declarationsOf(id: EffectId, { inputs, events }: Required<ElementApi>) {
  const { spec, guide } = effects[id];
  const name = componentName(id);
  const params = Object.entries(spec).map(([key, param]) => paramMember(id, key, param));
  const live = Object.entries(inputs).map(([key, { type, hint }]) => member(hint, `${key}?: ${type} | null`));
  const listeners = (spell: (event: string) => string) =>
    Object.entries(events)
      .map(([event, { type, hint }]) => member(hint, `on${spell(event)}?: (event: ${type}) => void`))
      .join('');
  const about = `/** ${guide.label}: ${guide.tagline}. */`;

  const elements = `import type { CommonProps, SheenElement } from '../common.js';

export interface ${name}Params extends CommonProps {\n${[...params, ...live].join('')}}

${about}
export interface ${name}Element extends SheenElement {\n${live.join('')}}

declare global {
  interface HTMLElementTagNameMap {
    'sheen-${id}': ${name}Element;
  }
}
`;

  const vue = `import type { DefineComponent } from 'vue';
import type { ${name}Params } from '../elements/${id}.js';

export interface ${name}Props extends ${name}Params {
${listeners((event) => event[0] + event.slice(1).toLowerCase())}}

${about}
export declare const ${name}: DefineComponent<${name}Props>;
`;

  const react = `import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { ${name}Element, ${name}Params } from '../elements/${id}.js';

export interface ${name}Props extends ${name}Params, Omit<HTMLAttributes<${name}Element>, keyof ${name}Params> {
${listeners((event) => event)}}

${about}
export declare const ${name}: ForwardRefExoticComponent<${name}Props & RefAttributes<${name}Element>>;
`;

  return { elements, vue, react };
}
