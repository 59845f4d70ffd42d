import { Frame } from '../gl/frame';
import type { EffectRenderer } from '../gl/renderer';
import { attributeName } from '../params/attributes';
import { coerce } from '../params/coerce';
import { defaultsOf, type Spec, type Values } from '../params/spec';
import { SETTINGS } from './settings';
import { createView, type View } from './view';

export interface SheenElement extends HTMLElement {
  /** Seconds played. Elements that are given the same value run in step. */
  currentTime: number;
  /** Draws at once, even off screen, and returns the canvas, which may extend past the element. */
  draw(): HTMLCanvasElement;
}

// Layout containment lets the glow spill without giving the page scrollbars.
const BASE_CSS =
  ':host{display:block;position:relative}:host([hidden]){display:none}' +
  'div{position:absolute;inset:0;contain:layout;pointer-events:none}' +
  'canvas{position:absolute;color:color-mix(in oklab,currentColor,currentColor);transition:color 1ms}';

/** Defines `<sheen-<id>>`. On a server, or where it is defined already, it does nothing. */
export function defineElement<S extends Spec>(id: string, renderer: EffectRenderer<S>): void {
  const tag = `sheen-${id}`;
  if (!globalThis.customElements || customElements.get(tag)) return;
  const effect = renderer as unknown as EffectRenderer;
  const { inputs = [] } = effect;
  const spec: Spec & typeof SETTINGS = { ...effect.spec, ...SETTINGS };
  const keys = new Map([...Object.keys(spec), ...inputs].map((key) => [attributeName(key), key]));
  const warned = new Set<string>();
  // Unlike a style element, an adopted sheet passes a strict Content-Security-Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BASE_CSS + (effect.css ?? ''));

  class EffectElement extends HTMLElement implements SheenElement {
    static observedAttributes = [...keys.keys()];
    static {
      for (const key of inputs) {
        Object.defineProperty(this.prototype, key, {
          get(this: EffectElement) {
            return this.#frame.inputs[key];
          },
          set(this: EffectElement, value: unknown) {
            this.#frame.inputs[key] = value;
            this.#view?.wake();
          },
        });
      }
    }

    #frame = new Frame(defaultsOf(spec));
    #canvas = (this.#frame.canvas = document.createElement('canvas'));
    #view?: View;
    #layOut?: (values: Values) => void;

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      const layer = document.createElement('div');
      layer.ariaHidden = 'true';
      this.#canvas.width = 0;
      layer.append(this.#canvas);
      root.adoptedStyleSheets = [sheet];
      this.#layOut = effect.layOut?.(root);
      this.#layOut?.(this.#frame.values);
      root.append(document.createElement('slot'), layer);
      // A property set before the element was defined would hide its accessor.
      for (const key of inputs) {
        this.#frame.inputs[key] = this[key as keyof this];
        delete this[key as keyof this];
      }
    }

    connectedCallback(): void {
      this.#view ??= createView(this, effect, this.#frame);
    }

    disconnectedCallback(): void {
      this.#view?.dispose();
      this.#view = undefined;
    }

    attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
      const key = keys.get(name)!;
      const frame = this.#frame;
      const param = spec[key];
      if (param) {
        const isBareSwitch = param.kind === 'toggle' && (text === '' || text === name);
        const value = text === null ? param.default : isBareSwitch || coerce(param, text);
        if (value === undefined && !warned.has(name)) {
          warned.add(name);
          console.warn(`<${tag}>: ${name}="${text!.slice(0, 40)}" is not valid; using the default.`);
        }
        frame.values = { ...frame.values, [key]: value ?? param.default };
        this.#layOut?.(frame.values);
      } else frame.inputs[key] = text ?? undefined;
      this.#view?.wake();
    }

    get currentTime(): number {
      return this.#frame.time;
    }

    set currentTime(time: number) {
      this.#frame.seek(time);
      this.#view?.wake();
    }

    draw(): HTMLCanvasElement {
      this.#view?.drawNow();
      return this.#canvas;
    }
  }
  customElements.define(tag, EffectElement);
}
