import { effectIds, effects, type EffectId } from '../effects/registry';
import { attributeName } from '../params/attributes';
import { foldName, quote } from '../params/typed-text';
import { InputError } from './input-error';

/** An effect by its id, its label or its tag. */
export function findEffect(name: string): EffectId {
  const namesOf = (id: EffectId) => [id, effects[id].guide.label, `sheen-${id}`].map(foldName);
  const id = effectIds.find((id) => namesOf(id).includes(foldName(name)));
  if (id) return id;
  throw new InputError(`There is no effect called ${quote(name)}. Use ${effectIds.join(', ')}.`);
}

/** Parameters by their keys, attributes or labels. */
export function findParams(id: EffectId, names: readonly string[]): string[] {
  const { params } = effects[id].guide;
  return names.map((name) => {
    const isNamed = (spelling: string) => foldName(spelling) === foldName(name);
    const keys = Object.keys(params);
    const key =
      keys.find((key) => isNamed(key) || isNamed(attributeName(key))) ??
      keys.find((key) => isNamed(params[key]!.label));
    if (key) return key;
    throw new InputError(`${id} has no parameter ${quote(name)}. It has ${keys.join(', ')}.`);
  });
}
