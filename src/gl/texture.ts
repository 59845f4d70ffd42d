import type { Sampler } from './renderer';

/** Four floats a texel, top row first. */
export interface FloatImage {
  width: number;
  height: number;
  floats: Float32Array;
}

type Upload<Source> = (gl: WebGL2RenderingContext, source: Source) => void;

/** Premultiplied. */
export const asPicture: Upload<TexImageSource> = (gl, source) => {
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
};

export const asFloats: Upload<FloatImage> = (gl, { width, height, floats }) => {
  // Half floats can always be filtered, but a CPU is slow to unpack them.
  const format = gl.getExtension('OES_texture_float_linear') ? gl.RGBA32F : gl.RGBA16F;
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, gl.FLOAT, floats);
};

/**
 * One texture, which lasts until `signal` aborts. Call it with a source to get a uniform. It uploads
 * when the source is another object, and again after a lost context.
 */
export function createTexture<Source>(
  signal: AbortSignal,
  upload: Upload<Source>,
): (source: Source) => Sampler {
  let held: { handle: WebGLTexture; source?: Source } | undefined;

  function allocate(gl: WebGL2RenderingContext) {
    const handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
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
