import type { Sampler } from './renderer';

/** Four floats a texel, top row first. */
export interface FloatImage {
  width: number;
  height: number;
  floats: Float32Array;
}

export type TextureSource = TexImageSource | FloatImage;

function upload(gl: WebGL2RenderingContext, source: TextureSource): void {
  const target = gl.TEXTURE_2D;
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !('floats' in source));
  if ('floats' in source) {
    const { width, height, floats } = source;
    // Half floats can always be filtered, but a CPU is slow to unpack them.
    const format = gl.getExtension('OES_texture_float_linear') ? gl.RGBA32F : gl.RGBA16F;
    gl.texImage2D(target, 0, format, width, height, 0, gl.RGBA, gl.FLOAT, floats);
  } else gl.texImage2D(target, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(target, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(target, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
}

/**
 * One texture, which lasts until `signal` aborts. Call it with a source to get a uniform. It uploads
 * when the source is another object, and again after a lost context. Pictures are premultiplied.
 */
export function createTexture(signal: AbortSignal): (source: TextureSource) => Sampler {
  let held: { handle: WebGLTexture; source?: TextureSource } | undefined;

  function allocate(gl: WebGL2RenderingContext) {
    const handle = gl.createTexture();
    signal.addEventListener('abort', () => held?.handle === handle && gl.deleteTexture(handle));
    gl.canvas.addEventListener('webglcontextrestored', () => (held = undefined), { signal, once: true });
    return { handle };
  }

  return (source) => (gl) => {
    held ??= allocate(gl);
    gl.bindTexture(gl.TEXTURE_2D, held.handle);
    if (held.source !== source) upload(gl, (held.source = source));
  };
}
