import { compile, type Program } from './program';
import { recent, type Cache } from './recent';
import type { Pass, Shader, Uniform } from './renderer';

/** Editing a core makes a program for each attempt. */
const CORES_KEPT = 16;

export interface Gpu {
  readonly gl: WebGL2RenderingContext;
  /** The shader with this core in it, or the compiler's message. */
  program(shader: Shader, core: string): Program | string;
  draw(program: Program, pass: Pass, valueOf: (name: string) => Uniform): void;
}

/** The page's one WebGL2 context, if it can have one. Its programs are a cache, rebuilt on demand after a loss. */
export function createGpu(onRestored: () => void): Gpu | undefined {
  const options = { antialias: false, depth: false };
  // Some Safari versions have an OffscreenCanvas that lacks WebGL.
  const gl = (new OffscreenCanvas(1, 1).getContext('webgl2', options) ??
    document.createElement('canvas').getContext('webgl2', options)) as WebGL2RenderingContext | null;
  if (!gl) return;
  const programs = new Map<Shader, Cache<Program | string>>();
  const drop = (old: Program | string) => typeof old === 'string' || gl.deleteProgram(old.handle);
  let current: Program;

  // Without preventDefault the browser never restores the context.
  gl.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  gl.canvas.addEventListener('webglcontextrestored', () => {
    programs.clear();
    onRestored();
  });

  return {
    gl,
    program(shader, core) {
      if (!programs.has(shader)) programs.set(shader, recent(CORES_KEPT, drop));
      return programs.get(shader)!(core, () => compile(gl, shader, core));
    },
    draw(program, pass, valueOf) {
      if (current !== program) gl.useProgram((current = program).handle);
      let unit = 0;
      for (const slot of program.slots) {
        const value = valueOf(slot.name);
        if (typeof value === 'function') {
          gl.activeTexture(gl.TEXTURE0 + unit);
          gl.uniform1i(slot.location, unit++);
          value(gl);
        } else {
          const list = typeof value === 'number' ? [value] : value;
          if (list.some((number, at) => number !== slot.sent[at]))
            gl[slot.setter](slot.location, (slot.sent = [...list]));
        }
      }
      gl[pass.isAlone ? 'disable' : 'enable'](gl.BLEND);
      gl.drawArraysInstanced(gl[pass.mode ?? 'TRIANGLE_STRIP'], 0, pass.vertices, pass.instances ?? 1);
    },
  };
}
