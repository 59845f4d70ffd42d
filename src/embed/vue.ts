import { defineComponent, h, shallowRef, toRaw, watch, type Component } from 'vue';
import type { EffectRenderer } from '../gl/renderer';
import { defineElement } from './element';
import { attributesOf, propNames, setInputs, type Props } from './props';

/** Defines the element, and returns a Vue component for it. Other attributes and listeners fall through. */
export function wrap(id: string, name: string, renderer: EffectRenderer): Component {
  defineElement(id, renderer);
  const names = propNames(renderer);
  const { inputs = [] } = renderer;

  // The props have no runtime types, or Vue would turn an absent switch into false.
  return defineComponent(
    (props: Props, { slots }) => {
      const element = shallowRef<HTMLElement>();
      const readInputs = () =>
        element.value && Object.fromEntries(inputs.map((input) => [input, toRaw(props[input])]));
      watch(readInputs, (now, before) => now && setInputs(element.value!, inputs, now, before ?? {}), {
        flush: 'post',
      });
      return () => h(`sheen-${id}`, { ...attributesOf(names, props), ref: element }, slots.default?.());
    },
    { name, props: names },
  );
}
