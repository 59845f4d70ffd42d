import type { Spec, Values, ValuesOf } from '../params/spec';
import type { Frame } from './frame';

/**
 * Both stages get `chunks/prelude.glsl` first, and the core where they say `#pragma core`.
 * There are no vertex buffers: geometry comes from `gl_VertexID` and `gl_InstanceID`.
 */
export interface Shader {
  vertex: string;
  fragment: string;
}

/** Binds a texture to the active unit. `createTexture` makes these. */
export type Sampler = (gl: WebGL2RenderingContext) => void;

export type Uniform = number | readonly number[] | Sampler;

export interface Pass {
  /** A uniform that is left out, and named like a range or switch parameter, gets its eased value. */
  uniforms?: Readonly<Record<string, Uniform>>;
  vertices: number;
  instances?: number;
  /** Nothing lies under it, and it does not overlap itself, so it needs no blending. */
  isAlone?: boolean;
  /** Defaults to a strip of triangles. */
  mode?: 'POINTS' | 'TRIANGLES';
}

/** Draws with premultiplied "over" blending. */
export type Draw = (shader: Shader, pass: Pass) => void;

/** How far the canvas extends past the host, in px: all round, or left, top, right, bottom. */
export type Outset = number | readonly [number, number, number, number];

export interface Renderer<V = Values> {
  /** Advances state and reads the DOM, before anything is drawn. */
  prepare(frame: Frame<V>): Outset;
  draw(frame: Frame<V>, draw: Draw): void;
  /** True while nothing moves, so that no more frames are asked for. */
  resting?(frame: Frame<V>): boolean;
  /** The host's box, children or text may have changed. */
  remeasure?(): void;
}

export interface RendererHost {
  element: HTMLElement;
  /** Asks for a frame, after something that the element cannot see has changed. */
  wake(): void;
  /** Aborts when the element leaves the document. */
  signal: AbortSignal;
}

/** The default export of an effect's `render.ts`. */
export interface EffectRenderer<S extends Spec = Spec> {
  spec: S;
  stockCore: string;
  /** For the shadow root, which holds a `slot` and then a `div` with the canvas. */
  css?: string;
  /** Follow the box and corners of the first child, or of a selector's match, instead of the element's own. */
  wraps?: boolean | string;
  /** Called once for each element. What it returns is given the values as they change, even off screen or without WebGL. */
  layOut?(root: ShadowRoot): (values: ValuesOf<S>) => void;
  /** Live data that is no part of a look, such as a level. Each is an attribute and a property. */
  inputs?: readonly string[];
  /** The moment shown under reduced motion, in seconds. */
  stillTime: number;
  /** Called each time the element joins the document. */
  create(host: RendererHost): Renderer<ValuesOf<S>>;
}
