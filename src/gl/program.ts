import prelude from './chunks/prelude.glsl';
import type { Shader } from './renderer';

interface Slot {
  name: string;
  location: WebGLUniformLocation;
  setter: `uniform${1 | 2 | 3 | 4}fv`;
  /** The last value sent, so that an unchanged one is not sent again. */
  sent: number[];
}

export interface Program {
  handle: WebGLProgram;
  slots: Slot[];
}

/** A linked program, or the compiler's message. In that, `1:N` is line N of the core. */
export function compile(gl: WebGL2RenderingContext, shader: Shader, core: string): Program | string {
  const handle = gl.createProgram();
  const stages = [shader.vertex, shader.fragment].map((source, index) => {
    const stage = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!;
    const body = source.replace('#pragma core', () => `#line 1 1\n${core}\n#line 1 0`);
    gl.shaderSource(stage, `#version 300 es\n${prelude}\n${body}`);
    gl.compileShader(stage);
    gl.attachShader(handle, stage);
    return stage;
  });
  gl.linkProgram(handle);
  const failure =
    !gl.getProgramParameter(handle, gl.LINK_STATUS) &&
    (stages.map((stage) => gl.getShaderInfoLog(stage)).join('') ||
      gl.getProgramInfoLog(handle) ||
      'Not linked.');
  stages.forEach((stage) => gl.deleteShader(stage));
  if (failure) {
    gl.deleteProgram(handle);
    return failure;
  }
  const vectors: number[] = [gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4];
  const slots = Array.from({ length: gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) }, (_, index) => {
    const { name, type } = gl.getActiveUniform(handle, index)!;
    return {
      name: name.replace('[0]', ''),
      location: gl.getUniformLocation(handle, name)!,
      setter: `uniform${vectors.indexOf(type) + 2}fv` as Slot['setter'],
      sent: [],
    };
  });
  return { handle, slots };
}
