import { format, resolveConfig } from 'prettier';
import { effectIds, effects, type EffectId } from '../../src/effects/registry';
import { attributeName, toAttributes } from '../../src/params/attributes';
import { describeAccepted } from '../../src/params/apply-patch';
import { describeCondition } from '../../src/params/conditions';
import type { Param } from '../../src/params/spec';
import { componentName } from '../../src/snippets/code';
import { elementApi } from '../build/element-api';

export const PAGE = 'docs/parameters.md';

const INTRO = `# Parameters

<!-- Generated from each effect's spec.ts, guide.ts and api.ts by \`npm run docs\`. -->

Attributes are in kebab case. Props, look files and the agent use the same names in camel case: \`hue-shift\` is
\`hueShift\`. A number is clamped to its range, and snapped to its step. A parameter with a condition does
nothing outside it. [Embedding](embedding.md) has the attributes that all elements share.`;

const code = (text: string) => `\`${text}\``;

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length ? [headings, headings.map(() => '-'), ...rows].map(line).join('\n') : '';
}

function accepted(param: Param, unit?: string): string {
  if (param.kind === 'choice') return param.options.map(code).join(', ');
  if (param.kind !== 'range') return describeAccepted(param);
  return `${param.min} to ${param.max}${unit ? ` (${unit})` : ''}, step ${param.step}`;
}

async function section(id: EffectId): Promise<string[]> {
  const { spec, guide } = effects[id];
  const { inputs, events } = await elementApi(id);
  const params = Object.entries(guide.params).map(([key, { label, hint, unit }]) => {
    const param = spec[key]!;
    const initial = toAttributes({ value: param.default }).value;
    const when = Object.entries(param.when ?? {}).map(([other, test]) => [code(attributeName(other)), test]);
    const condition = when.length ? ` Only when ${describeCondition(Object.fromEntries(when))}.` : '';
    const meaning = `**${label}.** ${hint}${condition}`;
    return [code(attributeName(key)), accepted(param, unit), initial ? code(initial) : 'empty', meaning];
  });
  return [
    `## ${guide.label}`,
    `${guide.tagline}. ${code(`<sheen-${id}>`)} in HTML, and ${code(componentName(id))} in Vue and React.`,
    table(['Attribute', 'Values', 'Default', 'Meaning'], params),
    table(
      ['Live input', 'Type', 'Meaning'],
      Object.entries(inputs).map(([name, { type, hint }]) => [code(name), `\`\` ${type} \`\``, hint]),
    ),
    table(
      ['Event', 'In React', 'Meaning'],
      Object.entries(events).map(([name, { hint }]) => [code(name.toLowerCase()), code(`on${name}`), hint]),
    ),
  ];
}

export async function parameterReference(): Promise<string> {
  const blocks = [INTRO, ...(await Promise.all(effectIds.map(section))).flat()];
  return format(blocks.join('\n\n'), { ...(await resolveConfig(PAGE)), filepath: PAGE });
}
