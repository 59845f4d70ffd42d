import type { Effect } from '../../effects/guide';
import { describeCondition } from '../../params/conditions';
import { MAX_COLORS, type Param } from '../../params/spec';
import type { Tool } from './wire';

export const TOOL_NAME = 'set_params';

// A step is told in words: `multipleOf` counts from 0, where ours count from the minimum.
function schemaOf(param: Param): object {
  switch (param.kind) {
    case 'range':
      return { type: 'number', minimum: param.min, maximum: param.max };
    case 'choice':
      return { type: 'string', enum: param.options };
    case 'toggle':
      return { type: 'boolean' };
    case 'color':
      return { type: 'string' };
    case 'colors':
      return { type: 'array', items: { type: 'string' }, minItems: 1, maxItems: MAX_COLORS };
    default:
      return { type: 'string', maxLength: param.maxLength };
  }
}

function describeParam({ guide }: Effect, key: string, param: Param): string {
  const { label, hint, unit, options = {} } = guide.params[key]!;
  const renamed = Object.entries(options).filter(([option, name]) => option !== name.toLowerCase());
  return [
    `${label}${unit ? ` (${unit})` : ''}. ${hint}`,
    renamed.length > 0 && `${renamed.map(([option, name]) => `${option} = ${name}`).join(', ')}.`,
    param.kind === 'range' && `Step ${param.step}.`,
    param.kind === 'color' && (param.default ? 'Hex.' : 'Hex, or "" to suit the theme.'),
    param.kind === 'colors' && 'Hex.',
    param.default !== '' && `Default ${param.default}.`,
    param.when && `Only when ${describeCondition(param.when)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function toolFor(effect: Effect): Tool {
  const properties = Object.entries(effect.spec).map(([key, param]) => [
    key,
    { ...schemaOf(param), description: describeParam(effect, key, param) },
  ]);
  return {
    name: TOOL_NAME,
    description: `Changes the live ${effect.guide.label} effect, and replies to the designer.`,
    schema: {
      type: 'object',
      properties: {
        patch: {
          type: 'object',
          description: 'Only the parameters to change. Write it before the reply.',
          properties: Object.fromEntries(properties),
          additionalProperties: false,
        },
        reply: {
          type: 'string',
          description: 'What the designer reads. It is shown only if the whole patch applies as sent.',
        },
      },
      required: ['patch', 'reply'],
      additionalProperties: false,
    },
  };
}
