import type { Condition, Spec, Value, Values } from './spec';

function satisfies(test: Condition[string], value: Value | undefined): boolean {
  return test === 'positive' ? Number(value) > 0 : test.some((allowed) => allowed === value);
}

/** Whether the parameter has any effect in this state. */
export function isLive(spec: Spec, values: Values, key: string): boolean {
  return Object.entries(spec[key]?.when ?? {}).every(
    ([other, test]) => satisfies(test, values[other]) && isLive(spec, values, other),
  );
}

/** The smallest patch that makes the parameter live. */
export function enablingPatch(spec: Spec, values: Values, key: string): Values {
  const patch: Record<string, Value> = {};
  for (const [other, test] of Object.entries(spec[key]?.when ?? {})) {
    Object.assign(patch, enablingPatch(spec, values, other));
    const param = spec[other];
    if (satisfies(test, values[other])) continue;
    if (test !== 'positive') patch[other] = test[0]!;
    else if (param?.kind === 'range') patch[other] = param.default || param.max;
  }
  return patch;
}

export function describeCondition(condition: Condition): string {
  return Object.entries(condition)
    .map(([key, test]) => `${key} is ${test === 'positive' ? 'above 0' : test.join(' or ')}`)
    .join(' and ');
}
