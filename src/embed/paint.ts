import type { Frame } from '../gl/frame';
import type { Gpu } from '../gl/gpu';
import type { Renderer, Uniform } from '../gl/renderer';

/** Runs a renderer's passes. While a core does not compile, the last good one stands in, and the element says so. */
export function createPainter(
  element: HTMLElement,
  stockCore: string,
  renderer: Renderer,
  frame: Frame,
): (gpu: Gpu) => void {
  let goodCore = stockCore;
  let reportedCore: string;

  return (gpu) => {
    const core = (frame.values.core as string) || stockCore;
    const builtIn: Record<string, Uniform> = {
      uView: frame.view,
      uSize: [frame.width, frame.height],
      uRadii: frame.radii,
      uScale: frame.scale,
      uDark: frame.dark,
    };
    let failure: string | undefined;
    renderer.draw(frame, (shader, pass) => {
      let program = gpu.program(shader, core);
      if (typeof program === 'string') {
        failure = program;
        program = gpu.program(shader, goodCore);
      }
      if (typeof program === 'string') return;
      gpu.draw(
        program,
        pass,
        (name) => pass.uniforms?.[name] ?? builtIn[name] ?? (name in frame.values ? frame.eased(name) : []),
      );
    });
    if (!failure) [goodCore, reportedCore] = [core, ''];
    else if (core !== reportedCore && !gpu.gl.isContextLost()) {
      reportedCore = core;
      const event = new CustomEvent('coreerror', { detail: failure, cancelable: true });
      if (element.dispatchEvent(event)) console.warn(`<${element.localName}>: ${failure}`);
    }
  };
}
