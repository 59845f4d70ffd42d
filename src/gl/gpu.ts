import { compile, type Program, type Slot } from './program';
import type { Pass, Shader, Texture, Uniform } from './renderer';

/** Editing a core makes a program for each attempt; the least recently added go. */
const CORES_KEPT = 16;
const SETTERS = ['uniform1fv', 'uniform2fv', 'uniform3fv', 'uniform4fv'] as const;

function isSame(list: ArrayLike<number>, sent: Slot['sent']): boolean {
  if (typeof sent !== 'object' || sent.length !== list.length) return false;
  for (let at = 0; at < list.length; at++) if (list[at] !== sent[at]) return false;
  return true;
}

/** The page's one WebGL2 context. All that it holds is a cache, rebuilt on demand after a loss. */
export class Gpu {
  readonly gl: WebGL2RenderingContext;
  /** Whether Chromium is drawing on the CPU, where different things are dear. */
  readonly isSoftware: boolean;
  #programs = new Map<Shader, Map<string, Program | string>>();
  #textures = new Map<object, Map<string, { handle: WebGLTexture; content?: Texture }>>();
  #current?: Program;

  constructor(gl: WebGL2RenderingContext, onRestored: () => void) {
    this.gl = gl;
    // Firefox names its renderer outright, and warns about the extension.
    const info = /WebKit/.test(gl.getParameter(gl.RENDERER)) && gl.getExtension('WEBGL_debug_renderer_info');
    this.isSoftware = !!info && /SwiftShader/.test(gl.getParameter(info.UNMASKED_RENDERER_WEBGL));
    this.#reset();
    // Without preventDefault the browser never restores the context.
    gl.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    gl.canvas.addEventListener('webglcontextrestored', () => {
      this.#reset();
      onRestored();
    });
  }

  #reset(): void {
    const { gl } = this;
    this.#programs.clear();
    this.#textures.clear();
    gl.enable(gl.BLEND);
    gl.enable(gl.SCISSOR_TEST);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  program(shader: Shader, core: string): Program | string {
    const byCore = this.#programs.get(shader) ?? new Map<string, Program | string>();
    let program = byCore.get(core);
    if (!program) {
      for (const [oldCore, old] of byCore) {
        if (byCore.size < CORES_KEPT) break;
        if (typeof old === 'object') this.gl.deleteProgram(old.handle);
        byCore.delete(oldCore);
      }
      this.#programs.set(shader, byCore.set(core, (program = compile(this.gl, shader, core))));
    }
    return program;
  }

  draw(owner: object, program: Program, pass: Pass, valueOf: (name: string) => Uniform | undefined): void {
    const { gl } = this;
    if (this.#current !== program) gl.useProgram((this.#current = program).handle);
    let unit = 0;
    for (const slot of program.slots) {
      const value = valueOf(slot.name);
      if (typeof value === 'number') {
        if (slot.sent !== value) gl.uniform1f(slot.location, (slot.sent = value));
      } else if (value && 'source' in value) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.uniform1i(slot.location, unit++);
        this.#bind(owner, slot.name, value);
      } else if (value && !isSame(value, slot.sent)) {
        gl[SETTERS[slot.floats - 1]!](slot.location, (slot.sent = value.slice()));
      }
    }
    const mode =
      pass.mode === 'points' ? gl.POINTS : pass.mode === 'triangles' ? gl.TRIANGLES : gl.TRIANGLE_STRIP;
    if (pass.isAlone) gl.disable(gl.BLEND);
    gl.drawArraysInstanced(mode, 0, pass.vertices ?? 3, pass.instances ?? 1);
    if (pass.isAlone) gl.enable(gl.BLEND);
  }

  #bind(owner: object, name: string, content: Texture): void {
    const { gl } = this;
    const target = gl.TEXTURE_2D;
    const owned = this.#textures.get(owner) ?? new Map<string, { handle: WebGLTexture; content?: Texture }>();
    const texture = owned.get(name) ?? { handle: gl.createTexture() };
    this.#textures.set(owner, owned.set(name, texture));
    gl.bindTexture(target, texture.handle);
    if (texture.content === content) return;
    const { source } = (texture.content = content);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !('floats' in source));
    if ('floats' in source) {
      const { width, height, floats } = source;
      // A CPU is slow to unpack half floats.
      const rgba = this.isSoftware && gl.getExtension('OES_texture_float_linear') ? gl.RGBA32F : gl.RGBA16F;
      const [stored, given] = floats.length > width * height ? [rgba, gl.RGBA] : [gl.R16F, gl.RED];
      gl.texImage2D(target, 0, stored, width, height, 0, given, gl.FLOAT, floats);
    } else gl.texImage2D(target, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(target, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(target, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  release(owner: object): void {
    this.#textures.get(owner)?.forEach(({ handle }) => this.gl.deleteTexture(handle));
    this.#textures.delete(owner);
  }
}

export function createGpu(onRestored: () => void): Gpu | undefined {
  const options = { antialias: false, depth: false };
  // Some Safari versions have an OffscreenCanvas that lacks WebGL.
  const gl = ((globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('webgl2', options)) ||
    document.createElement('canvas').getContext('webgl2', options)) as WebGL2RenderingContext | null;
  return gl ? new Gpu(gl, onRestored) : undefined;
}
