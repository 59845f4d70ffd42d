import { createElement, forwardRef, useEffect, useImperativeHandle, useRef } from 'react';
import type { EffectRenderer } from '../gl/renderer';
import { defineElement } from './element';
import { attributesOf, propNames, setInputs, type Props } from './props';

/** Defines the element, and returns a React component for it. Each of `events` is a prop, after `on`. */
export function wrap(id: string, name: string, renderer: EffectRenderer, events: readonly string[]) {
  defineElement(id, renderer);
  const names = propNames(renderer);
  const { inputs = [] } = renderer;
  const consumed = new Set([...names, ...events.map((event) => `on${event}`), 'className']);

  const Wrapper = forwardRef<HTMLElement, Props>((props, ref) => {
    const element = useRef<HTMLElement>(null);
    const committed = useRef<Props>({});
    useImperativeHandle(ref, () => element.current!, []);

    useEffect(() => {
      setInputs(element.current!, inputs, props, committed.current);
      committed.current = props;
    });

    // React 18 attaches no listeners for a custom element's events.
    useEffect(() => {
      const listening = new AbortController();
      for (const event of events) {
        const relay = (fired: Event) => (committed.current[`on${event}`] as EventListener)?.(fired);
        element.current!.addEventListener(event.toLowerCase(), relay, { signal: listening.signal });
      }
      return () => listening.abort();
    }, []);

    const passed = Object.fromEntries(Object.entries(props).filter(([key]) => !consumed.has(key)));
    const attributes = { class: props.className, ...passed, ...attributesOf(names, props) };
    return createElement(`sheen-${id}`, { ...attributes, ref: element });
  });
  Wrapper.displayName = name;
  return Wrapper;
}
