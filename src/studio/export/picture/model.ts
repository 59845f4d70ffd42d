import { h, render, type Component } from 'vue';
import type { EffectId } from '../../../effects/registry';
import type { SheenElement } from '../../../embed/element';
import { sharedRuntime } from '../../../gl/runtime';
import { toAttributes } from '../../../params/attributes';
import type { Host, Theme } from '../../../params/host';
import type { Values } from '../../../params/spec';
import { boundAttributes } from '../../stage/bound-attributes';

export interface Subject {
  effect: EffectId;
  values: Values;
  host: Host;
  theme: Theme;
  /** An object URL of the user's picture. */
  picture?: string;
  withHost: boolean;
}

/** A second copy of what is on the stage, off screen at life size, which can be posed at any moment. */
export class Model {
  /** The whole sample host, or the effect's element alone. */
  readonly root: HTMLElement;

  #container = document.createElement('div');
  #sampleHost: Component;
  #subject: Subject;

  constructor(sampleHost: Component, subject: Subject) {
    this.#sampleHost = sampleHost;
    this.#subject = subject;
    const container = this.#container;
    container.inert = true;
    container.dataset.theme = subject.theme;
    container.style.cssText = 'position:fixed;top:-9000px;left:0;width:max-content';
    document.body.append(container);
    this.pose(0, 1);
    this.root = subject.withHost ? container : this.#isolate();
  }

  #elements(within: HTMLElement): SheenElement[] {
    const tag = `sheen-${this.#subject.effect}`;
    return within.matches(tag) ? [within as SheenElement] : [...within.querySelectorAll<SheenElement>(tag)];
  }

  /** A sample may show the effect several times over. This finds the one with the look's own values. */
  #isolate(): HTMLElement {
    const own = Object.entries(toAttributes(this.#subject.values));
    const elements = this.#elements(this.#container);
    const element =
      elements.find((other) => own.every(([name, value]) => other.getAttribute(name) === value)) ??
      elements[0]!;
    element.setAttribute('theme', this.#subject.theme);
    // Hidden, its neighbours catch no light from it.
    this.#container.style.visibility = 'hidden';
    element.style.visibility = 'visible';
    return element;
  }

  pose(time: number, pixelRatio: number): void {
    const { values, host, theme, picture } = this.#subject;
    const attributes = boundAttributes({ ...values, theme, time, pixelRatio });
    render(h(this.#sampleHost, { attributes, values, theme, host, time, picture }), this.#container);
  }

  /** Waits for the pictures and fonts of the present pose. */
  async loaded(): Promise<void> {
    const loading = [...this.root.querySelectorAll('img')].filter((image) => !image.complete);
    // Fonts are asked for only once there is a layout.
    this.root.getBoundingClientRect();
    await Promise.all([document.fonts.ready, ...loading.map((image) => image.decode())]);
  }

  /** Draws the present pose, and gives each effect's canvas. */
  draw(): HTMLCanvasElement[] {
    const canvases = this.#elements(this.root).map((element) => element.draw());
    if (sharedRuntime().gpu?.gl.isContextLost()) throw new Error('The graphics card was reset. Try again.');
    return canvases;
  }

  remove(): void {
    render(null, this.#container);
    this.#container.remove();
  }
}
