const VERTEX = 'void main(){gl_Position=vec4(vec2(gl_VertexID&1,gl_VertexID>>1)*4.-1.,0,1);}';
const FRAGMENT = 'precision highp float;uniform float t;out vec4 c;void main(){c=vec4(t,0,0,1);}';

/** The plain way to animate these canvases from one context: flat colour, one image of it, one copy each. */
export function runFloor(canvases: HTMLCanvasElement[], onFrame?: () => void): void {
  const { width, height } = canvases[0]!;
  const atlas = new OffscreenCanvas(width, height * canvases.length);
  const gl = atlas.getContext('webgl2', { antialias: false, depth: false })!;
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const time = gl.getUniformLocation(program, 't');
  const contexts = canvases.map((canvas) => canvas.getContext('2d')!);
  for (const context of contexts) context.globalCompositeOperation = 'copy';

  requestAnimationFrame(function frame(now) {
    onFrame?.();
    gl.uniform1f(time, (now / 1000) % 1);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    const bitmap = atlas.transferToImageBitmap();
    contexts.forEach((context, index) => context.drawImage(bitmap, 0, -index * height));
    bitmap.close();
    requestAnimationFrame(frame);
  });
}
