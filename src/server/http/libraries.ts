import { effectIds, effects } from '../../effects/registry';
import { defaultsOf } from '../../params/spec';

/** Every effect's parameters, for clients that build their own controls. */
export function describeLibraries() {
  return Object.fromEntries(
    effectIds.map((id) => {
      const { spec, guide } = effects[id];
      const params = Object.entries(spec).map(([key, param]) => {
        const { label, hint, group, unit, options: optionLabels } = guide.params[key]!;
        return [key, { ...param, label, hint, group, unit, optionLabels }];
      });
      return [id, { label: guide.label, defaults: defaultsOf(spec), params: Object.fromEntries(params) }];
    }),
  );
}
